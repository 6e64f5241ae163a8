import { launchShots, addHitbox, type MoveDamage } from "../../server/sim/combat/enemy-attacks.ts";
import type { AttackWave } from "../../server/sim/state/enemy-behavior.ts";
import { partyFactor } from "../../server/sim/world/party.ts";
import type { Flight } from "../../shared/protocol/attacks.ts";
import type { Point } from "../../shared/protocol/space.ts";
import { flightOf } from "../../shared/space/flight.ts";
import { lengthOf } from "../../shared/space/geometry.ts";
import { connectDelay } from "../../shared/time/grading.ts";

// What the behaviours of the shared attacks have in common.

/** Shots fly at a hero's chest, and reach above the top of a jump, unless their attack says otherwise. In px. */
const SHOT_HEIGHT = 46;
const SHOT_HALF_HEIGHT = 200;
/** No strip or disc can be jumped. In px. */
const STRIP_HEIGHT = 1000;

export function damageOf({ run, pattern, damage }: AttackWave): MoveDamage {
  const { attackPerHero, harm } = run.rules.expedition;
  return { move: pattern.move, damage: damage * partyFactor(run, attackPerHero) * harm };
}

/** From the wave's maker to the furthest corner of the terrain, in px. */
export function spanOf({ run, enemy: { x, y } }: AttackWave): number {
  const { left, right, top, bottom } = run.world.terrain;
  return Math.ceil(lengthOf(Math.max(x - left, right - x), Math.max(y - top, bottom - y)));
}

/** Fires from the wave's maker, along `heading`. The shots leave as the Good window closes. */
export function fireWave(
  wave: AttackWave,
  heading: Point,
  shots: Pick<Flight, "speed" | "range" | "radius"> & Partial<Flight>,
): void {
  const { run, enemy } = wave;
  const flight = flightOf({
    x: enemy.x,
    y: enemy.y,
    z: SHOT_HEIGHT,
    dirX: heading.x,
    dirY: heading.y,
    halfHeight: SHOT_HALF_HEIGHT,
    launchTick: run.world.tick + connectDelay(run.rules),
    ...shots,
  });
  launchShots(run, enemy, damageOf(wave), flight);
}

/** Marks a disc of this radius at a place on its maker's floor. It connects as the wind-up ends. */
export function markDisc(wave: AttackWave, { x, y }: Point, radius: number): void {
  const at = { x: Math.round(x), y: Math.round(y), z: wave.enemy.floorZ };
  addHitbox(wave.run, wave.enemy, damageOf(wave), {
    shape: "ring",
    reach: radius,
    halfWidth: radius,
    height: STRIP_HEIGHT,
    at,
  });
}

/** Marks a strip along `heading`, from the wave's maker unless `from` is given. It connects as the wind-up ends. */
export function markStrip(wave: AttackWave, heading: Point, reach: number, halfWidth: number, from?: Point): void {
  const at = from && { x: Math.round(from.x), y: Math.round(from.y), z: wave.enemy.floorZ };
  const area = { shape: "box", reach: Math.round(reach), halfWidth, height: STRIP_HEIGHT, at } as const;
  addHitbox(wave.run, wave.enemy, damageOf(wave), area, heading);
}
