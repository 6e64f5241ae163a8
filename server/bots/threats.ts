import { connectDelay } from "../../shared/time/grading.ts";
import { NEVER, TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { MeleeHitboxView, Flight } from "../../shared/protocol/view.ts";
import { hitboxCovers } from "../../shared/space/hitbox.ts";
import { enemyFlight, isShotMove } from "../../shared/space/enemy-flight.ts";
import { isSpent } from "../../shared/space/flight.ts";
import type { Course } from "./course.ts";
import type { Outlook } from "./outlook.ts";

/** Something that will hit the hero if it keeps to its course. */
export interface Threat {
  /** When it first touches. */
  readonly tick: number;
  readonly isLow: boolean;
  /** The way it travels or points. */
  readonly dirX: number;
  readonly dirY: number;
  /** In px per tick. 0 for what is dangerous for one tick only. */
  readonly speed: number;
  readonly hitbox: MeleeHitboxView | undefined;
}

/** What reaches no higher than this share of a jump is worth jumping. */
const LOW = 0.6;

function addShots(threats: Threat[], { rules, tick }: Outlook, course: Course, flight: Flight, spent: number): void {
  const speed = flight.speed / TICKS_PER_SECOND;
  const touch = flight.radius + rules.hero.radius;
  const isLow = flight.z + flight.halfHeight <= rules.hero.jump.height * LOW;
  let { dirX, dirY } = flight;
  for (let index = 0; index < flight.count; index++) {
    const launchTick = flight.launchTick + index * flight.gapTicks;
    const ahead = (course.x - flight.x) * dirX + (course.y - flight.y) * dirY - touch;
    const closing = speed - (course.stepX * dirX + course.stepY * dirY);
    let meets = launchTick + ahead / speed;
    if (meets > course.startTick) {
      const walking = closing > 0 ? ((meets - course.startTick) * speed) / closing : NEVER;
      const walked = Math.min(walking, course.endTick - course.startTick);
      meets += (walked * (speed - closing)) / speed;
    }
    const touchTick = Math.max(meets, launchTick);
    if (touchTick > tick && !isSpent(spent, index) && !course.isDashingAt(touchTick)) {
      const { x, y } = course.placeAt(touchTick);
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

/** It is evaded as a blow is: by a dash as it leaves. */
function twoWayThreat({ x, y, dirX, dirY, launchTick }: Flight, course: Course): Threat {
  const side = (course.x - x) * dirX + (course.y - y) * dirY < 0 ? -1 : 1;
  return { tick: launchTick, isLow: false, dirX: dirX * side, dirY: dirY * side, speed: 0, hitbox: undefined };
}

/** Read from what the screen shows: the warnings of blows, shots in the air, and shots being wound up. */
export function foreseeThreats(outlook: Outlook, course: Course): Threat[] {
  const { view, rules, tick } = outlook;
  const threats: Threat[] = [];
  for (const hitbox of view.hitboxes) {
    const connects = hitbox.landTick + connectDelay(rules);
    if (connects <= tick || hitbox.cancelTick !== NEVER || course.isDashingAt(connects)) continue;
    if (!hitboxCovers(hitbox, course.placeAt(connects))) continue;
    const isLow = hitbox.height <= rules.hero.jump.height * LOW;
    threats.push({ tick: connects, isLow, dirX: hitbox.dirX, dirY: hitbox.dirY, speed: 0, hitbox });
  }
  for (const volley of view.volleys) {
    if (volley.move !== "shoot" && volley.move !== "twoWay") addShots(threats, outlook, course, volley, volley.spent);
  }
  for (const enemy of view.enemies) {
    if (!isShotMove(enemy.act)) continue;
    const flight = enemyFlight(enemy, enemy.act, rules);
    if (enemy.act === "twoWay") threats.push(twoWayThreat(flight, course));
    else addShots(threats, outlook, course, flight, 0);
  }
  return threats;
}
