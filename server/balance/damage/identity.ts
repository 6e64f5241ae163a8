import type { Attacker, DamageSource, Place } from "../../../shared/protocol/lab-damage.ts";

export const isSamePlace = (a: Place, b: Place): boolean =>
  a.round === b.round && a.room === b.room && a.stage === b.stage && a.goal === b.goal;

export const isSameAttacker = (a: Attacker, b: Attacker): boolean =>
  a.enemy === b.enemy && a.variant === b.variant && a.affix === b.affix && a.isChampion === b.isChampion;

export const isSameSource = (a: DamageSource, b: DamageSource): boolean => a.move === b.move && isSameAttacker(a, b);

/** The first item that matches. If there is none, it adds a new one. */
export function findOrAdd<Item>(items: Item[], matches: (item: Item) => boolean, create: () => Item): Item {
  const known = items.find(matches);
  if (known) return known;
  const item = create();
  items.push(item);
  return item;
}
