import type { LevelLayout } from "../../../shared/levels/level-layout.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { clamp } from "../../../shared/space/geometry.ts";

/** A figure is out of view once its centre is this far past the edge, in px. */
const FIGURE_MARGIN = 40;
/** A reinforcement walks at least this far toward the party, in px. */
const SHORTEST_ENTRY = 160;
/** How far an ambush's distance from the party may drift, as a share, before its warning moves. */
const DRIFT = 0.2;

export type Ground = Pick<LevelLayout, "arena" | "centre">;

const gapToParty = (x: number, heroes: readonly Point[]): number =>
  Math.min(...heroes.map((hero) => Math.abs(hero.x - x)));

/** Where an ambush appears: `wanted` px from the nearest hero. It keeps `current` while that is still near enough. */
export function ambushX(heroes: readonly Point[], wanted: number, { arena, centre }: Ground, current?: number): number {
  const drift = (x: number): number => Math.abs(gapToParty(x, heroes) - wanted);
  if (current !== undefined && drift(current) <= wanted * DRIFT) return current;
  return [1, -1]
    .flatMap((side) => heroes.map((hero) => clamp(hero.x + side * wanted, arena.left, arena.right)))
    .reduce((best, x) => (drift(x) < drift(best) - 1 ? x : best), current ?? centre.x);
}

/**
 * Where a reinforcement appears, and whether that is hidden from every hero. If its listed place is in view, it takes
 * the edge of the view on its own side, or else on the other. `side` is -1 for left and 1 for right.
 */
export function reinforcementSpawn(
  listed: number,
  side: number,
  heroes: readonly Point[],
  viewHalfWidth: number,
  { arena }: Ground,
): { x: number; hidden: boolean } {
  const edgeOfView = (toward: number): number =>
    toward * (Math.max(...heroes.map((hero) => hero.x * toward)) + viewHalfWidth + FIGURE_MARGIN);
  if ((listed - edgeOfView(side)) * side >= 0) return { x: listed, hidden: true };
  const x = [edgeOfView(side), edgeOfView(-side)].find((edge) => edge >= arena.left && edge <= arena.right);
  return x === undefined ? { x: listed, hidden: false } : { x, hidden: true };
}

/** Where an entry walk ends: `stopDistance` short of the centre of the fight, but always some way toward the party. */
export function entryTargetX(x: number, partyX: number, stopDistance: number, { arena, centre }: Ground): number {
  const inward = x < partyX ? 1 : -1;
  const post = centre.x - inward * stopDistance;
  const walk = Math.max(SHORTEST_ENTRY, (post - x) * inward);
  return clamp(x + inward * walk, arena.left, arena.right);
}
