import { reachAgainst } from "../../../shared/hero/melee.ts";
import { MAX_HEROES } from "../../../shared/protocol/names.ts";
import type { Point, Position } from "../../../shared/protocol/space.ts";
import { nearestTo } from "../../../shared/space/geometry.ts";
import type { Destination } from "../predicted-path.ts";
import { allyToRevive, considersPhase, isAwake, isStrong, nearestTarget, type BotPerception } from "../perception.ts";
import { enemyHintsOf } from "../hints.ts";
import { needsMelee, usesGunOnly } from "../stage-tasks.ts";
import { gunRange } from "../weapon-hints.ts";
import type { TargetTracker } from "./target-tracker.ts";

/** How far a stand-in keeps from an enemy, in px. */
const STAND_OFF = 400;
/** On its way to a place, a bot stops to fight an enemy that is ahead of it, or less than so far behind. In px. */
const HELD_UP = 200;

const around = ({ x, y }: Point, near: number, far: number, floorZ?: number): Destination => ({
  x,
  y,
  near,
  far,
  floorZ,
});

/** With no enemy on screen, the bot follows the HUD's pointer to one. */
function explore(perception: BotPerception): Destination | undefined {
  const enemy = nearestTarget(perception, perception.hero);
  return enemy && around(enemy, 0, 0, enemy.floorZ);
}

/** A stand-in never walks on into the level, where it would wake more enemies. It only backs away. */
function keepClear({ view, hero }: BotPerception): Destination | undefined {
  const enemy = nearestTo(hero, view.enemies, isAwake);
  return enemy && enemy.x > hero.x ? around(enemy, STAND_OFF, Infinity) : undefined;
}

/** Where to stand at `tick`, when the decision takes effect, if there is no danger. `waypoint` is the stage's. */
export function chooseDestination(
  perception: BotPerception,
  tracker: TargetTracker,
  waypoint: Position | undefined,
  tick: number,
): Destination | undefined {
  const { hero, isPractice } = perception;
  const { enemy } = tracker;
  if (perception.isStandIn) return keepClear(perception);
  const downed = allyToRevive(perception);
  if (downed) return around(downed, 0, perception.rules.coop.reviveRange * 0.7, downed.floorZ);
  const isHeldUp =
    perception.view.goal.place && enemy && (enemy.x - hero.x) * Math.sign((waypoint?.x ?? 0) - hero.x) > -HELD_UP;
  if (waypoint && !isHeldUp) return around(waypoint, 0, 0, waypoint.z);
  if (!enemy) return explore(perception);
  const place = tracker.placeAt(tick, perception);
  const isSavingSlam = considersPhase(perception) && isStrong(enemy, perception) && hero.energy >= hero.stats.slam.cost;
  // It keeps no further off than the plain gun would, or it would be slow to come back with its Slam.
  const range = Math.min(gunRange(perception), perception.rules.hero.gun.range);
  if (
    usesGunOnly(perception) ||
    (isSavingSlam && !isPractice && !needsMelee(perception) && enemyHintsOf(enemy)?.isKited)
  ) {
    return around(place, range * 0.75, range * 0.9, enemy.floorZ);
  }
  // Each seat keeps its own distance, so that a party does not stand on one spot.
  const share = 0.8 - (0.5 * (hero.id - 1)) / MAX_HEROES;
  return around(place, 0, reachAgainst(enemy, hero.stats.strike.reach) * share, enemy.floorZ);
}
