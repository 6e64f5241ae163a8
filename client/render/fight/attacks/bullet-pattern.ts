import type { VolleyView } from "../../../../shared/protocol/attacks.ts";
import type { Point, Position } from "../../../../shared/protocol/space.ts";
import { isSpent } from "../../../../shared/space/flight.ts";
import { isCoverBetween, raycast } from "../../../../shared/space/terrain.ts";
import { connectDelay } from "../../../../shared/time/grading.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time/ticks.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { TURN } from "../easing.ts";
import { distancePast, isPlane } from "../lines.ts";
import type { RenderScene } from "../scene.ts";
import { canJump } from "./warning-style.ts";

/** A shot shrinks away over this many px, past the room's edge or at the end of its range. */
const FADE_LENGTH = 40;
const BURST_TICKS = 10;
/** A shot bursts on the side of cover, lower than it flew. In px. */
const BURST_HEIGHT = 26;
/** A pattern's shots are drawn for this radius, in px. Each is one sprite, with its outline and bright centre baked in. */
export const BULLET_RADIUS = 14;

/** One shot of a pattern. (x, y) is on the ground, and `size` is the scale of its sprite. */
export interface Bullet extends Position {
  readonly heading: Point;
  readonly flown: number;
  readonly size: number;
  /** How much of its stay at the end of its range is over, from 0 to 1. */
  readonly rested: number;
}

const heading = { x: 0, y: 0 };
const bullet = { x: 0, y: 0, z: 0, heading, flown: 0, size: 0, rested: 0 };
const place = { x: 0, y: 0 };

/** The point of impact is worked out only for a shot that has just met cover. */
function drawBurst({ batch, frame }: RenderScene, volley: VolleyView, flown: number, tint: number): void {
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

/** In the side view, a shot that is too tall to jump has a bar as tall as it really is. */
function drawHeight({ batch }: RenderScene, { z, halfHeight }: VolleyView, tint: number): void {
  batch.draw(SHAPES.bar, bullet.x, bullet.y, -TURN / 4, (z + halfHeight) / UNIT, (6 * bullet.size) / UNIT, tint, 0.6);
}

/**
 * Draws a volley of many shots, each where `placeShot` has it. The heading is carried from each shot to the next, so that
 * a shot costs only a few sums.
 */
export function drawBullets(
  scene: RenderScene,
  volley: VolleyView,
  tint: number,
  draw: (bullet: Bullet) => void,
): void {
  const { tick, terrain } = scene.frame.view;
  const { range, turnCos, turnSin } = volley;
  const pxPerTick = volley.speed / TICKS_PER_SECOND;
  const stay = volley.lingerTicks * pxPerTick;
  const longestWait = connectDelay(scene.frame.rules) * pxPerTick;
  const showsHeight = !isPlane(scene) && !canJump(volley.z + volley.halfHeight, scene.frame);
  let { dirX, dirY } = volley;
  bullet.z = volley.z;
  for (let index = 0; index < volley.count; index++) {
    heading.x = dirX;
    heading.y = dirY;
    dirX = heading.x * turnCos - heading.y * turnSin;
    dirY = heading.x * turnSin + heading.y * turnCos;
    const due = (tick - volley.launchTick - index * volley.gapTicks) * pxPerTick;
    // The first shot is made on the beat, and waits a moment at the muzzle. One that leaves later than that is not seen yet.
    const gone = index === 0 && due >= -longestWait ? Math.max(0, due) : due;
    const flown = (bullet.flown = stay > 0 ? Math.min(gone, range) : gone);
    bullet.rested = stay > 0 ? Math.min(1, (gone - flown) / stay) : 0;
    if (flown < 0 || gone > range + stay + FADE_LENGTH || isSpent(volley.spent, index)) continue;
    const x = (bullet.x = volley.x + heading.x * flown);
    const y = (bullet.y = volley.y + heading.y * flown);
    const past = Math.max(0, distancePast(terrain, x, y)) - volley.radius;
    const left = 1 - Math.max(0, past, gone - range - stay) / FADE_LENGTH;
    if (left <= 0) continue;
    if (isCoverBetween(volley, bullet, terrain)) {
      drawBurst(scene, volley, flown, tint);
      continue;
    }
    bullet.size = (left * volley.radius) / BULLET_RADIUS;
    if (showsHeight) drawHeight(scene, volley, tint);
    draw(bullet);
  }
}
