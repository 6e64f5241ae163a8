import { ABILITIES, type AbilityId } from "../../../shared/protocol/growth.ts";
import { Random } from "../../../shared/random.ts";
import type { Rules } from "../../../shared/rules/rules.ts";

/** One ability is forced after each of these rounds: early, but no faster than a hero earns the gold. */
const FORCED_AFTER = [1, 3, 5, 7];
const BANNED = 12;
/** Over so many seeds in a row, every ability is forced once and banned equally often. */
export const LOTTERY_BLOCK = Math.ceil(ABILITIES.length / FORCED_AFTER.length);

export interface Lot {
  readonly forced: readonly AbilityId[];
  readonly banned: readonly AbilityId[];
}

/** What one run of the forced-pick and ban experiment is dealt. It depends on nothing but the seed. */
export function drawLot(seed: number): Lot {
  const random = new Random(Math.floor(seed / LOTTERY_BLOCK), "lottery");
  const deck = ABILITIES.map((id) => ({ id, place: random.next() }))
    .sort((a, b) => a.place - b.place)
    .map(({ id }) => id);
  const hand = [...deck, ...deck].slice((seed % LOTTERY_BLOCK) * FORCED_AFTER.length);
  return { forced: hand.splice(0, FORCED_AFTER.length), banned: hand.splice(0, BANNED) };
}

export function rulesWithLot(rules: Rules, { forced, banned }: Lot): Rules {
  const changes = [
    ...forced.map((id, index) => [id, { ...rules.abilities[id], forced: FORCED_AFTER[index] }] as const),
    ...banned.map((id) => [id, { ...rules.abilities[id], forced: 0, weight: 0 }] as const),
  ];
  return { ...rules, abilities: { ...rules.abilities, ...Object.fromEntries(changes) } };
}
