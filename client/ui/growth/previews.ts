import { attributesOf, type Attributes } from "../../../shared/growth/attributes.ts";
import type { AbilityId, Attribute, Build } from "../../../shared/protocol/growth.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { bpmOf } from "../../../shared/time/bpm.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import type { HeroGrowth } from "../../app/scene.ts";
import { percent } from "../base/format.ts";
import { abilityCodex } from "../codex/codexes.ts";

/** A hero's attributes outside a fight, with these changes to its build: its upgrades and what abilities add for good. */
export function attributesWith(hero: HeroGrowth, changes: Partial<Build>, rules: Rules): Attributes {
  const build = { ...hero.build, ...changes };
  const upgraded = attributesOf(build, rules, hero.stats);
  const total = { ...upgraded };
  for (const id of build.abilities)
    abilityCodex(id).adjust?.(rules, total, { upgraded, counter: hero.counters?.[id] ?? 0 });
  return total;
}

/** Small numbers keep their decimals, since one upgrade can be a fraction of a shot. */
const rounded = (value: number | string): string =>
  typeof value === "string" ? value : String(Number(value.toFixed(value < 20 ? 2 : 0)));

export const formatAttribute = (attribute: Attribute, values: Attributes): string =>
  attribute === "damage" ? percent(values.damage) : rounded(values[attribute]);

/**
 * The number that best shows what an ability would do for this hero, at full power and before an enemy's strength.
 * Undefined for an ability whose codex.ts gives none.
 */
export function abilityPreview(
  id: AbilityId,
  hero: HeroGrowth,
  rules: Rules,
  tempo: TempoMap,
): { before: string; after: string } | undefined {
  const { stats, build, gold } = hero;
  const attributes = attributesWith(hero, {}, rules);
  const attack = stats.attack * attributes.damage;
  const change = abilityCodex(id).preview?.(rules, {
    ...attributes,
    ...{ attack, build, gold, rules },
    upgraded: attributesOf(build, rules, stats),
    burst: attack * stats.gun.damage * attributes.fireRate,
    strike: attack * stats.strike.first,
    beatSeconds: 60 / bpmOf(tempo.tempo),
    beatsPerBar: tempo.beatsPerBar,
  });
  return change && { before: rounded(change[0]), after: rounded(change[1]) };
}
