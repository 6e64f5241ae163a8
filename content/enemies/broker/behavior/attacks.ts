import { addHitbox, definedDamage } from "../../../../server/sim/combat/enemy-attacks.ts";
import { distanceTo, isWithin, windUp } from "../../../../server/sim/enemies/actions.ts";
import { bossBlow } from "../../../../server/sim/enemies/bosses.ts";
import { retreatPoint, travelTo } from "../../../../server/sim/enemies/free-movement.ts";
import { markUnder } from "../../../../server/sim/enemies/own-moves.ts";
import type { Run } from "../../../../server/sim/state/run.ts";
import type { Enemy, Hero } from "../../../../server/sim/state/world.ts";
import { isOnOtherFloor } from "../../../../server/sim/world/party.ts";
import { isStanding } from "../../../../shared/hero/status.ts";
import { distanceBetween, isOnScreen } from "../../../../shared/space/geometry.ts";
import definition, { type BrokerMove } from "../definition.ts";
import { stepAt, WIND_UP_BEATS } from "./routines.ts";

/** In px. */
const HALF_WIDTH = 80;
const SKIP_HOP = 60;

/** Marks never overlap, or heroes who stand together would each take all of them. */
function dropHourglasses(run: Run, broker: Enemy): void {
  const { hourglass } = definition.rulesIn(run.rules);
  const marked: Hero[] = [];
  for (const hero of run.world.heroes.filter(isStanding)) {
    if (marked.some((other) => distanceBetween(other, hero) < 2 * hourglass.reach)) continue;
    marked.push(hero);
    markUnder(run, broker, hero, definedDamage(run, broker, "hourglass"), hourglass);
  }
}

export function startMove(run: Run, broker: Enemy, move: BrokerMove, target: Hero): void {
  windUp(run, broker, move, WIND_UP_BEATS[move], target);
  if (move === "coins") return;
  if (move === "hourglass") return dropHourglasses(run, broker);
  const { reach, height } = definition.rulesIn(run.rules)[move];
  const shape = move === "twirl" ? "ring" : "box";
  addHitbox(run, broker, bossBlow(run, broker, move), { shape, reach, height, halfWidth: HALF_WIDTH });
}

function skipAway(run: Run, broker: Enemy, target: Hero): void {
  const { world, tempo, rules } = run;
  const { skipDistance } = definition.rulesIn(rules);
  if (!isWithin(broker, target, skipDistance)) return;
  const { point } = retreatPoint(run, broker, target, skipDistance);
  const ticks = tempo.tickAfter(world.tick, 1) - 1 - Math.max(world.tick, broker.rootedTick);
  if (distanceTo(broker, point) > 0) travelTo(run, broker, point, ticks, SKIP_HOP);
}

/** Starts whatever her routine has for this beat. A hero whom she cannot reach gets an hourglass in each bar instead. */
export function playRoutine(run: Run, broker: Enemy, stage: number, target: Hero, beat: number): void {
  const { world, tempo, rules } = run;
  if (isOnOtherFloor(target, broker.floorZ) || !isOnScreen(broker, target, rules)) {
    if (tempo.barAt(beat).beat === 0) startMove(run, broker, "hourglass", target);
    return;
  }
  if (stepAt(stage, world.phase, tempo.barAt(beat)) === "skip") return skipAway(run, broker, target);
  for (const ahead of [1, 2]) {
    const move = stepAt(stage, world.phase, tempo.barAt(beat + ahead));
    if (move && move !== "skip" && WIND_UP_BEATS[move] === ahead) return startMove(run, broker, move, target);
  }
}
