import { TICKS_PER_SECOND } from "../../../../shared/time/ticks.ts";
import type { VolleyView } from "../../../../shared/protocol/view.ts";
import { isSpent } from "../../../../shared/space/flight.ts";
import { lengthOf } from "../../../../shared/space/geometry.ts";
import { raycast, isCoverBetween } from "../../../../shared/space/terrain.ts";
import { ATTACK_SIGNS, RAIN_TINT, SHOT_RADIUS, VOLLEY_TINT } from "../art/attack-marks.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { progress } from "../easing.ts";
import { hasDecorations, type FightScene } from "../scene.ts";

/** A shot shrinks away over this many px, past the room's edge or at the end of its range. */
const FADE_LENGTH = 40;
/** A disc's shadow tells where it is over the ground, which matters only this near the player's hero. In px. */
const SHADOW_REACH = 260;
const BURST_TICKS = 10;
/** It bursts on the block's side, lower than it flew. In px. */
const BURST_HEIGHT = 26;

const place = { x: 0, y: 0 };
const heading = { x: 0, y: 0 };

/** Only a shot that has just met cover pays for finding where. */
function drawBurst({ batch, frame }: FightScene, volley: VolleyView, flown: number, tint: number): void {
  const { terrain } = frame.view;
  const span = (volley.speed * BURST_TICKS) / TICKS_PER_SECOND;
  const before = Math.max(0, flown - span);
  place.x = volley.x + heading.x * before;
  place.y = volley.y + heading.y * before;
  if (isCoverBetween(volley, place, terrain)) return;
  const reach = raycast(volley, heading, flown, terrain);
  const age = Math.min(1, (flown - reach) / span);
  const [x, y] = [volley.x + heading.x * reach, volley.y + heading.y * reach - BURST_HEIGHT];
  batch.draw(SHAPES.ring, x, y, 0, 0.4 + 0.5 * age, 0.4 + 0.5 * age, tint, 1 - age);
  batch.draw(SHAPES.burst, x, y, flown, 0.7 * (1 - age), 0.7 * (1 - age), tint, 1);
}

/**
 * Rain or a Volley, where `placeShot` has it. The heading is carried from each shot to the next, so that a shot costs a
 * few sums and, at low quality, one stamp.
 */
export function drawBarrage(scene: FightScene, volley: VolleyView, move: "rain" | "volley"): void {
  const { batch } = scene;
  const { tick, terrain } = scene.frame.view;
  const { z, range, turnCos, turnSin } = volley;
  const stride = volley.speed / TICKS_PER_SECOND;
  const tint = move === "rain" ? RAIN_TINT : VOLLEY_TINT;
  const isDecorated = hasDecorations(scene);
  const own = scene.frame.view.heroes.find(({ id }) => id === scene.frame.heroId);
  let { dirX, dirY } = volley;
  for (let index = 0; index < volley.count; index++) {
    heading.x = dirX;
    heading.y = dirY;
    dirX = heading.x * turnCos - heading.y * turnSin;
    dirY = heading.x * turnSin + heading.y * turnCos;
    // It is made on the beat, and waits a moment at the muzzle.
    const due = (tick - volley.launchTick - index * volley.gapTicks) * stride;
    const flown = index === 0 ? Math.max(0, due) : due;
    if (flown < 0 || flown > range + FADE_LENGTH || isSpent(volley.spent, index)) continue;
    const x = (place.x = volley.x + heading.x * flown);
    const y = (place.y = volley.y + heading.y * flown);
    const past = Math.max(0, terrain.left - x, x - terrain.right, terrain.top - y, y - terrain.bottom) - volley.radius;
    const left = 1 - Math.max(0, past, flown - range) / FADE_LENGTH;
    if (left <= 0) continue;
    if (isCoverBetween(volley, place, terrain)) {
      drawBurst(scene, volley, flown, tint);
      continue;
    }
    const size = (left * volley.radius) / SHOT_RADIUS;
    if (move === "rain") {
      const shadow = own ? 0.35 * (1 - progress(lengthOf(own.x - x, own.y - y), SHADOW_REACH * 0.6, SHADOW_REACH)) : 0;
      if (isDecorated) batch.draw(SHAPES.disc, x, y, 0, size * 0.3, size * 0.13, INK_TINT, shadow);
      batch.draw(ATTACK_SIGNS.rain, x, y - z, 0, size, size, NO_TINT, 1);
    } else {
      const angle = Math.atan2(heading.y, heading.x);
      if (isDecorated) batch.draw(SHAPES.streak, x, y - z, angle, Math.min(flown, 90) / UNIT, size * 0.7, tint, 0.8);
      batch.draw(ATTACK_SIGNS.volley, x, y - z, angle, size * 1.05, size * 1.25, NO_TINT, 1);
    }
  }
}
