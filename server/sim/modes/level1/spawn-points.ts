import type { Point } from "../../../../shared/protocol/view.ts";
import type { Rules } from "../../../../shared/rules/rules.ts";
import { clamp, viewHalfWidth } from "../../../../shared/space/geometry.ts";
import type { MinionKind } from "../../enemies/minions.ts";

/** -1 is left and 1 is right. */
export type Side = -1 | 1;

/** Out of view means the whole figure, not just its centre, in px. */
const FIGURE_MARGIN = 40;
/** A reinforcement walks at least this far toward the party, in px. */
const SHORTEST_ENTRY = 160;
/** How far the second minion's distance from the party may drift, as a share, before its warning moves. */
const DRIFT = 0.2;

const isInArena = (x: number, { level1 }: Rules): boolean => x >= level1.arenaLeft && x <= level1.arenaRight;

const gapToParty = (x: number, heroes: readonly Point[]): number =>
  Math.min(...heroes.map((hero) => Math.abs(hero.x - x)));

/** Where the second minion appears: in view but not point-blank. It keeps `current` while that still holds. */
export function rangedSpawnX(heroes: readonly Point[], rules: Rules, current?: number): number {
  const wanted = rules.level1.rangedSpawnDistance;
  const drift = (x: number): number => Math.abs(gapToParty(x, heroes) - wanted);
  if (current !== undefined && drift(current) <= wanted * DRIFT) return current;
  return [1, -1]
    .flatMap((side) =>
      heroes.map((hero) => clamp(hero.x + side * wanted, rules.level1.arenaLeft, rules.level1.arenaRight)),
    )
    .reduce((best, x) => (drift(x) < drift(best) - 1 ? x : best), current ?? rules.level1.centre);
}

/** Where a reinforcement listed for `side` appears, and whether that is hidden from every hero. */
export function reinforcementSpawn(side: Side, heroes: readonly Point[], rules: Rules): { x: number; hidden: boolean } {
  const listed = side < 0 ? rules.level1.leftPoint : rules.level1.rightPoint;
  const edgeOfView = (toward: number): number =>
    toward * (Math.max(...heroes.map((hero) => hero.x * toward)) + viewHalfWidth(rules) + FIGURE_MARGIN);
  if ((listed - edgeOfView(side)) * side >= 0) return { x: listed, hidden: true };
  const x = [edgeOfView(side), edgeOfView(-side)].find((edge) => isInArena(edge, rules));
  return x === undefined ? { x: listed, hidden: false } : { x, hidden: true };
}

/** Where its entry walk ends: its own stop distance short of the centre of the fight, but always some way inward. */
export function entryTargetX(kind: MinionKind, x: number, partyX: number, rules: Rules): number {
  const inward = x < partyX ? 1 : -1;
  const post = rules.level1.centre - inward * rules.enemies[kind].stopDistance;
  const walk = Math.max(SHORTEST_ENTRY, (post - x) * inward);
  return clamp(x + inward * walk, rules.level1.arenaLeft, rules.level1.arenaRight);
}
