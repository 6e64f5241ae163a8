import { ABILITIES } from "../../../content/catalog.ts";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import { Random } from "../../../shared/random.ts";
import { abilityRules, type Rules } from "../../../shared/rules/rules.ts";

/** One ability is forced after each of these rounds: early, but no faster than a hero earns the gold. */
const FORCED_AFTER = [1, 3, 5, 7];
const BANNED = 12;
/** In a block of this many consecutive seeds, every ability is forced at least once. */
export const ASSIGNMENT_BLOCK = Math.ceil(ABILITIES.ids.length / FORCED_AFTER.length);

export interface AbilityAssignment {
  readonly forced: readonly AbilityId[];
  readonly banned: readonly AbilityId[];
}

/**
 * Picks the abilities that one run of the forced-pick and ban experiment forces and bans. It depends only on the seed.
 */
export function assignAbilities(seed: number): AbilityAssignment {
  const random = new Random(Math.floor(seed / ASSIGNMENT_BLOCK), "lottery");
  const shuffled = ABILITIES.ids
    .map((id) => ({ id, place: random.next() }))
    .sort((a, b) => a.place - b.place)
    .map(({ id }) => id);
  const remaining = [...shuffled, ...shuffled].slice((seed % ASSIGNMENT_BLOCK) * FORCED_AFTER.length);
  return { forced: remaining.splice(0, FORCED_AFTER.length), banned: remaining.splice(0, BANNED) };
}

export function rulesWithAssignment(rules: Rules, { forced, banned }: AbilityAssignment): Rules {
  const changes = [
    ...forced.map((id, index) => [id, { ...abilityRules(rules, id), forced: FORCED_AFTER[index] ?? 0 }] as const),
    ...banned.map((id) => [id, { ...abilityRules(rules, id), forced: 0, weight: 0 }] as const),
  ];
  return { ...rules, abilities: { ...rules.abilities, ...Object.fromEntries(changes) } };
}
