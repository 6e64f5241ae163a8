import type { HeroView } from "../protocol/actors.ts";
import type { Phase } from "../protocol/names.ts";
import type { Point } from "../protocol/space.ts";
import { otherPhase } from "../rules/strength.ts";
import { lengthOf } from "../space/geometry.ts";
import type { TempoMap } from "../time/tempo-map.ts";
import { tickToMs } from "../time/ticks.ts";
import type { HeroState } from "./context.ts";
import { gainEnergy } from "./melee.ts";
import { isStanding, isStunned } from "./status.ts";

export const hasField = ({ eraField }: HeroView): boolean => eraField !== undefined;

export const canAffordField = ({ modifiers: { field }, energy }: HeroView): boolean =>
  field !== undefined && energy >= field.cost;

/** Whether the hero's next Anchor press can drop a field, or its last one did. Such presses are not made blindly. */
export const isSpendingOnFields = (hero: HeroView, tempo: TempoMap): boolean =>
  canAffordField(hero) ||
  (hero.eraField !== undefined && tempo.nearestBeat(tickToMs(hero.eraField.startTick)) === hero.gradedAnchorBeat);

export function windUpEnergy(hero: HeroState, everyBeats: number, beat: number): void {
  if (beat > 0 && beat % everyBeats === 0 && isStanding(hero)) gainEnergy(hero, 1);
}

/**
 * Drops a field at the hero's feet, in place of its last. `phase` is the world's. The field keeps its own era if the
 * world flips. Returns false if the hero cannot.
 */
export function tryDropField(hero: HeroState, phase: Phase, tempo: TempoMap): boolean {
  const { field } = hero.modifiers;
  if (!field || !canAffordField(hero) || isStunned(hero)) return false;
  const { x, y, floorZ: z, tick: startTick } = hero;
  const endTick = tempo.tickAfter(startTick, field.beats);
  hero.energy -= field.cost;
  hero.eraField = { x, y, z, phase: otherPhase(phase), radius: field.radius, startTick, endTick };
  return true;
}

/** The era of the field that holds a body on this floor at `tick`. Where several do, the latest counts. */
export function fieldPhaseAt(heroes: readonly HeroView[], at: Point, floorZ: number, tick: number): Phase | undefined {
  let latest: HeroView["eraField"];
  for (const { eraField: field } of heroes) {
    if (!field || tick < field.startTick || tick >= field.endTick) continue;
    const isInside = lengthOf(lengthOf(at.x - field.x, at.y - field.y), floorZ - field.z) <= field.radius;
    if (isInside && (!latest || field.startTick > latest.startTick)) latest = field;
  }
  return latest?.phase;
}
