import { attacksOf } from "../shared/content/enemy.ts";
import { flattenRules } from "../shared/rules/flatten.ts";
import { COMMON_RULES, type Rules } from "../shared/rules/rules.ts";
import { WAVE_RULES } from "./attacks/wave-rules.ts";
import { ENEMIES, modeOf, type ModeOrLevel } from "./catalog.ts";

/** Says of a rule's dotted path whether it can affect a run of this mode. The camera counts, as a wider view is an advantage. */
export function playsBy(mode: ModeOrLevel): (path: string) => boolean {
  const { id, enemies, hazards, hasGrowth, unusedRules } = modeOf(mode);
  const attacks = [...enemies.flatMap((kind) => attacksOf(ENEMIES.get(kind))), ...hazards];
  const groups = [
    ...Object.keys(COMMON_RULES),
    ...(hasGrowth ? ["growth", "abilities"] : []),
    ...enemies.map((kind) => `enemies.${kind}`),
    ...attacks.map((attack) => `attacks.${attack}`),
    id,
  ];
  return (path) =>
    !unusedRules.includes(path) &&
    (groups.some((group) => path.startsWith(`${group}.`)) || (attacks.length > 0 && WAVE_RULES.includes(path)));
}

/** The rules that can affect a run of this mode, by dotted path. */
export function playedRules(mode: ModeOrLevel, rules: Rules): Record<string, number> {
  const isPlayed = playsBy(mode);
  return Object.fromEntries(Object.entries(flattenRules(rules)).filter(([path]) => isPlayed(path)));
}
