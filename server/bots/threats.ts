import { plannedFlight } from "../../content/catalog.ts";
import { isWindUp } from "../../shared/protocol/names.ts";
import { connectDelay } from "../../shared/time/grading.ts";
import { NEVER, TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { Flight, MeleeHitboxView, SeekerView, VolleyView } from "../../shared/protocol/attacks.ts";
import { hitboxCovers } from "../../shared/space/hitbox.ts";
import { flightEndTick, flightOf, isSpent } from "../../shared/space/flight.ts";
import type { PredictedPath } from "./predicted-path.ts";
import type { BotPerception } from "./perception.ts";

/** An attack that will hit the hero if it keeps to its predicted path. */
export interface Threat {
  /** When the attack first touches the hero. */
  readonly tick: number;
  readonly isLow: boolean;
  /** The direction in which the attack travels or points. */
  readonly dirX: number;
  readonly dirY: number;
  /** In px per tick. It is 0 for an attack that is dangerous for one tick only. */
  readonly speed: number;
  readonly hitbox: MeleeHitboxView | undefined;
}

/** An attack that reaches no higher than this share of a jump is worth jumping. */
const LOW = 0.6;

function addShots(
  threats: Threat[],
  { view, hero, tick }: BotPerception,
  path: PredictedPath,
  flight: Flight,
  spent: number,
): void {
  const speed = flight.speed / TICKS_PER_SECOND;
  const touch = flight.radius + hero.stats.radius;
  const top = flight.z + flight.halfHeight - path.z;
  const isLow = top <= hero.stats.jump.height * LOW;
  if (view.terrain.features && flight.climb === 0 && (top < 0 || top - 2 * flight.halfHeight > hero.stats.height))
    return;
  let { dirX, dirY } = flight;
  for (let index = 0; index < flight.count; index++) {
    const launchTick = flight.launchTick + index * flight.gapTicks;
    const ahead = (path.x - flight.x) * dirX + (path.y - flight.y) * dirY - touch;
    const closing = speed - (path.stepX * dirX + path.stepY * dirY);
    let meets = launchTick + ahead / speed;
    if (meets > path.startTick) {
      const walking = closing > 0 ? ((meets - path.startTick) * speed) / closing : NEVER;
      const walked = Math.min(walking, path.endTick - path.startTick);
      meets += (walked * (speed - closing)) / speed;
    }
    const touchTick = Math.max(meets, launchTick);
    if (touchTick > tick && !isSpent(spent, index) && !path.isDashingAt(touchTick)) {
      const { x, y } = path.placeAt(touchTick);
      const forward = (x - flight.x) * dirX + (y - flight.y) * dirY;
      const aside = Math.abs((x - flight.x) * dirY - (y - flight.y) * dirX);
      if (forward >= -touch && forward <= flight.range + touch && aside <= touch) {
        threats.push({ tick: touchTick, isLow, dirX, dirY, speed, hitbox: undefined });
      }
    }
    const turnedX = dirX * flight.turnCos - dirY * flight.turnSin;
    dirY = dirX * flight.turnSin + dirY * flight.turnCos;
    dirX = turnedX;
  }
}

/** In a side view, a ring is a shot from its centre toward the hero. */
const ringAsShot = (ring: Flight, path: PredictedPath): Flight =>
  Object.assign(flightOf(ring), { dirX: path.x < ring.x ? -1 : 1, dirY: 0 });

/** Shots that go both ways are evaded like a melee attack, by a dash as they are launched. */
function bothWaysThreat({ x, y, dirX, dirY, launchTick }: Flight, path: PredictedPath): Threat {
  const side = (path.x - x) * dirX + (path.y - y) * dirY < 0 ? -1 : 1;
  return { tick: launchTick, isLow: false, dirX: dirX * side, dirY: dirY * side, speed: 0, hitbox: undefined };
}

/** A homing shot is taken to fly straight on. It rises with a jump, so it is never low. */
function straightFlightOf(seeker: SeekerView, { hero, tick }: BotPerception): Flight {
  const { x, y, dirX, dirY, speed, radius, endTick } = seeker;
  const launchTick = Math.max(tick, seeker.launchTick);
  const range = ((endTick - launchTick) * speed) / TICKS_PER_SECOND;
  return flightOf({
    x,
    y,
    z: hero.floorZ + hero.stats.jump.height,
    halfHeight: hero.stats.jump.height,
    dirX,
    dirY,
    speed,
    range,
    radius,
    launchTick,
  });
}

/** The view keeps a volley for a while after its last shot has flown. */
const isEnemyFire = (volley: VolleyView, tick: number): boolean =>
  volley.move !== "shoot" && tick <= flightEndTick(volley) + 1;

/** A quick test, which saves predicting a path on the many ticks when no attack is under way. */
export function mayBeThreatened({ view, rules, tick }: BotPerception): boolean {
  return (
    view.hitboxes.some(({ landTick }) => landTick + connectDelay(rules) > tick) ||
    view.volleys.some((volley) => isEnemyFire(volley, tick)) ||
    view.enemies.some(({ act }) => isWindUp(act)) ||
    view.seekers.length > 0
  );
}

/** Finds threats in what the screen shows: hitboxes' warnings, shots in the air, and shots being wound up. */
export function predictThreats(perception: BotPerception, path: PredictedPath): Threat[] {
  const { view, hero, rules, tick } = perception;
  const threats: Threat[] = [];
  for (const hitbox of view.hitboxes) {
    const connects = hitbox.landTick + connectDelay(rules);
    if (connects <= tick || hitbox.cancelTick !== NEVER || path.isDashingAt(connects)) continue;
    if (!hitboxCovers(hitbox, path.placeAt(connects))) continue;
    const isLow = hitbox.z + hitbox.height - path.z <= hero.stats.jump.height * LOW;
    threats.push({ tick: connects, isLow, dirX: hitbox.dirX, dirY: hitbox.dirY, speed: 0, hitbox });
  }
  for (const volley of view.volleys) {
    if (!isEnemyFire(volley, tick) || volley.shape === "bothWays") continue;
    const flight = volley.shape === "ring" ? ringAsShot(volley, path) : volley;
    addShots(threats, perception, path, flight, volley.spent);
  }
  for (const seeker of view.seekers) {
    if (seeker.target === hero.id) addShots(threats, perception, path, straightFlightOf(seeker, perception), 0);
  }
  for (const enemy of view.enemies) {
    const flight = plannedFlight(enemy, rules);
    if (!flight) continue;
    if (flight.shape === "bothWays") threats.push(bothWaysThreat(flight, path));
    else addShots(threats, perception, path, flight, 0);
  }
  return threats;
}
