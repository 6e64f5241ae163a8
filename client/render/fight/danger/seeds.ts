import type { Strength } from "../../../../shared/protocol/names.ts";
import type { Flight, VolleyView } from "../../../../shared/protocol/view.ts";
import { blankShot, flightEndTick, isSpent, placeShot } from "../../../../shared/space/flight.ts";
import { CHASER_MARKS } from "../art/chaser-marks.ts";
import { MARKS, UNIT } from "../art/marks.ts";
import { INK_TINT } from "../brush.ts";
import { mix, progress, pulse } from "../easing.ts";
import { drawCircle } from "../ground.ts";
import type { Scene } from "../scene.ts";
import { dangerTint, edgeTint } from "./signs.ts";

/** In px. */
const BURR_RADIUS = 24;
const ARROW_GAP = 34;
/** It withers over its last so many ticks. */
const WITHER_TICKS = 40;

/** The way that a seed will roll, filling up to the beat, and where it will lie. */
export function drawSeedSights(
  scene: Scene,
  { x, y, dirX, dirY, range, radius }: Flight,
  strength: Strength,
  fill: number,
): void {
  const { brush } = scene;
  const tint = dangerTint(strength, scene);
  for (let along = ARROW_GAP; along < range - radius; along += ARROW_GAP) {
    const alpha = along <= range * fill ? 1 : 0.35;
    brush.stamp(MARKS.chevron, x + dirX * along, y + dirY * along, Math.atan2(dirY, dirX), 0.8, 0.8, tint, alpha);
  }
  drawCircle(brush, x + dirX * range, y + dirY * range, radius, 2.5, edgeTint(strength, scene), mix(0.4, 1, fill), 0.6);
}

const seed = blankShot();

/** It rolls out, and lies beating until it withers. */
export function drawSeed(scene: Scene, volley: VolleyView): void {
  const { brush, frame, beat } = scene;
  const { tick } = frame.view;
  const strength = volley.strength ?? "strong";
  if (isSpent(volley.spent, 0) || frame.view.outcome) return;
  if (tick < volley.launchTick) drawSeedSights(scene, volley, strength, 1);
  if (!placeShot(volley, 0, tick, seed)) return;
  const size = (volley.radius / BURR_RADIUS) * (0.92 + 0.1 * pulse(beat));
  const alpha = mix(0.35, 1, progress(flightEndTick(volley) - tick, 0, WITHER_TICKS));
  const rolled = (seed.x - volley.x + seed.y - volley.y) / volley.radius;
  brush.stamp(CHASER_MARKS.shadow, seed.x, seed.y, 0, size * 1.5, size * 0.7, INK_TINT, 0.5 * alpha);
  brush.stamp(CHASER_MARKS.burr, seed.x, seed.y - seed.z, rolled, size, size, dangerTint(strength, scene), alpha);
}

/** Over the horde, so that a seed underfoot is never a surprise. */
export function drawSeedEdge(scene: Scene, volley: VolleyView): void {
  const { tick, outcome } = scene.frame.view;
  if (outcome || isSpent(volley.spent, 0) || !placeShot(volley, 0, tick, seed)) return;
  const size = (volley.radius / UNIT) * 1.08;
  scene.brush.stamp(MARKS.ring, seed.x, seed.y - seed.z, 0, size, size, scene.palette.danger, 0.85);
}
