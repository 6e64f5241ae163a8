import { addHitbox } from "../../../../server/sim/combat/enemy-attacks.ts";
import { face, windUp, withinGround } from "../../../../server/sim/enemies/actions.ts";
import { bossBlow } from "../../../../server/sim/enemies/bosses.ts";
import { hopToward } from "../../../../server/sim/enemies/floor-following.ts";
import { retreatPoint } from "../../../../server/sim/enemies/free-movement.ts";
import { markUnder } from "../../../../server/sim/enemies/own-moves.ts";
import type { Run } from "../../../../server/sim/state/run.ts";
import type { Enemy, Hero } from "../../../../server/sim/state/world.ts";
import { distanceBetween } from "../../../../shared/space/geometry.ts";
import definition, { type RingerBlow } from "../definition.ts";
import type { RingerStep } from "./phrases.ts";

/** In px. */
const HOP = 70;
const BLOW_HALF_WIDTH = 80;

/** The dropped beat is wound up as a toll is, and lets the downbeat go by. */
function strike(run: Run, ringer: Enemy, move: RingerBlow, target: Hero): void {
  const { reach, height } = definition.rulesIn(run.rules)[move];
  const shape = move === "ropeLash" ? "ring" : "box";
  windUp(run, ringer, move, move === "droppedBeat" ? 2 : 1, target);
  if (move === "bellDrop") markUnder(run, ringer, target, bossBlow(run, ringer, move), { reach, height });
  else addHitbox(run, ringer, bossBlow(run, ringer, move), { shape, reach, height, halfWidth: BLOW_HALF_WIDTH });
}

export function takeStep(run: Run, ringer: Enemy, step: RingerStep, target: Hero, beat: number): void {
  const { nearRange, farRange, speed } = definition.rulesIn(run.rules);
  const stride = (speed * run.tempo.beatMs(beat)) / 1000;
  face(ringer, target);
  if (step === "peal" || step === "knell") {
    windUp(run, ringer, step, 1, target);
  } else if (step === "away") {
    const shortBy = farRange - distanceBetween(ringer, target);
    if (shortBy > 0) hopToward(run, ringer, retreatPoint(run, ringer, target, shortBy).point, stride, HOP);
  } else if (step === "close") {
    const place = withinGround(run, ringer, target.x - ringer.faceX * nearRange, target.y - ringer.faceY * nearRange);
    hopToward(run, ringer, place, stride, HOP);
  } else if (step) {
    strike(run, ringer, step, target);
  }
}
