import type { Definition } from "../shared/content/definition.ts";
import type { Level } from "../shared/levels/level.ts";
import type { Difficulty } from "../shared/protocol/names.ts";
import { applyOverlays } from "../shared/rules/apply-overlays.ts";
import { growth } from "../shared/rules/growth.ts";
import { overlayOfStep } from "../shared/rules/ladder.ts";
import { COMMON_RULES, type Overlay, type Rules } from "../shared/rules/rules.ts";
import type { RuleGroup } from "../shared/rules/spec.ts";
import { ABILITIES, ATTACKS, ENEMIES, HEROES, modeOf, MODES, WEAPONS, type ModeOrLevel } from "./catalog.ts";

/** A group with no rules is left out, so that it shows in no listing. */
const withoutEmpty = (groups: Record<string, RuleGroup>): RuleGroup =>
  Object.fromEntries(Object.entries(groups).filter(([, group]) => Object.keys(group).length > 0));

const rulesById = (definitions: readonly Definition[]): RuleGroup =>
  withoutEmpty(Object.fromEntries(definitions.map(({ id, rules }) => [id, rules])));

/** Every tunable number, with its default, unit, limits and description. Its keys are the paths of a tuning file. */
export const RULE_BOOK: RuleGroup = {
  ...COMMON_RULES,
  ...withoutEmpty({ heroes: rulesById(HEROES.all), weapons: rulesById(WEAPONS.all) }),
  enemies: rulesById(ENEMIES.all),
  attacks: rulesById(ATTACKS.all),
  ...rulesById(MODES.all),
  growth,
  abilities: rulesById(ABILITIES.all),
};

/** The rule book with a level file's named numbers in it, under the level's id. */
export const ruleBookWith = (level: Level | undefined): RuleGroup =>
  level ? withoutEmpty({ ...(RULE_BOOK as Record<string, RuleGroup>), [level.id]: modeOf(level).rules }) : RULE_BOOK;

/** The rules in force: the defaults, then the mode, the difficulty and each of `tunings`. The later wins. */
export function resolveRules(mode: ModeOrLevel, difficulty: Difficulty, tunings: readonly Overlay[] = []): Rules {
  const { overlays, difficulties } = modeOf(mode);
  const book = ruleBookWith(typeof mode === "string" ? undefined : mode);
  const step = overlayOfStep(book, overlays, difficulties, difficulty);
  return applyOverlays(book, [...overlays, step, ...tunings]) as unknown as Rules;
}
