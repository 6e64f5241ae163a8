import type { Attacker, PlaceDamage, SourceDamage } from "../../../shared/protocol/lab-damage.ts";
import { findOrAdd, isSameAttacker } from "./identity.ts";

/** The HP that a group of sources took. `source` is one of them, and names the group. */
export interface DamageGroup {
  readonly source: SourceDamage;
  hpLost: number;
}

function groupBy({ sources }: PlaceDamage, isSame: (a: SourceDamage, b: SourceDamage) => boolean): DamageGroup[] {
  const groups: DamageGroup[] = [];
  for (const source of sources) {
    const isKnown = (group: DamageGroup): boolean => isSame(group.source, source);
    findOrAdd(groups, isKnown, () => ({ source, hpLost: 0 })).hpLost += source.hpLost;
  }
  return groups.sort((a, b) => b.hpLost - a.hpLost);
}

export const damageByEnemy = (place: PlaceDamage): DamageGroup[] => groupBy(place, isSameAttacker);

export const damageByMove = (place: PlaceDamage): DamageGroup[] => groupBy(place, (a, b) => a.move === b.move);

/** How an enemy differs from the rest of its kind, as the ids of the `variants` in its words. */
export const traitsOf = ({ isChampion, affix, variant }: Attacker): string[] =>
  [isChampion && "champion", affix, variant].filter((trait) => trait !== undefined);
