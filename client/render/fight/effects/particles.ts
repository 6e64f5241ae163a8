import { LARGE, SHAPES, UNIT } from "../art/shapes.ts";
import { NO_TINT, type SpriteBatch } from "../batch.ts";
import { mix, noise, slowDown, TURN } from "../easing.ts";
import { isPlane } from "../lines.ts";
import { flashAlpha, particleCount, type RenderScene } from "../scene.ts";

/** The position, size and colour of one burst of particles. */
export interface Burst {
  readonly x: number;
  readonly y: number;
  /** Its radius, in px. */
  readonly size: number;
  readonly tint: number;
  /** 1 throws the particles right, −1 left, and 0 all round. */
  readonly heading: number;
  readonly seed: number;
}

const DUST = 0xd8cfc4;
const STROKES_PER_TURN = 32;
/** That many strokes look round up to this radius, in px. */
const ROUND_UP_TO = 240;

/**
 * Draws `turns` of an ellipse as short strokes, from its left end over the top. It keeps its thickness at any size, and
 * a software renderer does not pay for its empty middle as it would with one large sprite.
 */
export function drawArc(
  batch: SpriteBatch,
  { x, y, tint }: Burst,
  radiusX: number,
  radiusY: number,
  turns: number,
  width: number,
): void {
  const perTurn = STROKES_PER_TURN * Math.ceil(radiusX / ROUND_UP_TO);
  const strokes = turns * perTurn;
  let fromX = x - radiusX;
  let fromY = y;
  for (let stroke = 1; stroke <= strokes; stroke++) {
    const angle = (stroke / perTurn) * TURN;
    const toX = x - Math.cos(angle) * radiusX;
    const toY = y - Math.sin(angle) * radiusY;
    const length = Math.hypot(toX - fromX, toY - fromY) / SHAPES.strip.right;
    batch.draw(SHAPES.strip, fromX, fromY, Math.atan2(toY - fromY, toX - fromX), length * 1.04, width / 6, tint, 1);
    fromX = toX;
    fromY = toY;
  }
}

function angleOf({ heading, seed }: Burst, index: number): number {
  const turn = noise(seed, index);
  return heading === 0 ? turn * TURN : (heading > 0 ? 0 : TURN / 2) - heading * 0.3 + (turn - 0.5) * 2.3;
}

export function drawSparks(scene: RenderScene, burst: Burst, age: number, count: number): void {
  for (let index = particleCount(count, scene); index > 0; index--) {
    const angle = angleOf(burst, index);
    const flown = burst.size * mix(0.3, 1 + 1.4 * noise(burst.seed, index + 50), slowDown(age));
    const size = (1 - age) * (0.7 + burst.size / 50);
    const tint = index % 2 === 0 ? burst.tint : NO_TINT;
    scene.batch.draw(
      SHAPES.spark,
      burst.x + Math.cos(angle) * flown,
      burst.y + Math.sin(angle) * flown + 16 * age * age,
      angle,
      size,
      size * 0.8,
      tint,
      1,
    );
  }
}

export function drawShards(scene: RenderScene, burst: Burst, age: number, count: number): void {
  for (let index = particleCount(count, scene); index > 0; index--) {
    const angle = angleOf(burst, index + 100);
    const flown = burst.size * (0.15 + (0.5 + noise(burst.seed, index)) * slowDown(age));
    const size = (0.6 + noise(burst.seed, index + 50)) * (1 - age ** 3);
    const y = burst.y + Math.sin(angle) * flown * 0.8 + burst.size * (age - 0.6) * age;
    scene.batch.draw(SHAPES.shard, burst.x + Math.cos(angle) * flown, y, index + age * 9, size, size, burst.tint, 1);
  }
}

export function drawRing({ batch }: RenderScene, burst: Burst, age: number): void {
  const radius = burst.size * mix(0.3, 1, slowDown(age));
  if (age < 1) drawArc(batch, burst, radius, radius, 1, (3 + burst.size / 25) * (1 - age));
}

export function drawGroundRing(
  scene: RenderScene,
  { x, y, size }: Burst,
  spread: number,
  tint: number,
  alpha: number,
): void {
  const scale = (size * spread) / LARGE;
  scene.batch.draw(SHAPES.shock, x, y, 0, scale, isPlane(scene) ? scale : Math.min(scale / 4, 0.22), tint, alpha);
}

export function drawFlare(scene: RenderScene, { x, y, size, tint, seed }: Burst, age: number): void {
  if (age >= 1) return;
  const scale = (size / UNIT) * (1 - age * age);
  scene.batch.draw(SHAPES.burst, x, y, seed, scale, scale, tint, flashAlpha(1, scene));
  scene.batch.draw(SHAPES.burst, x, y, seed, scale * 0.68, scale * 0.68, NO_TINT, flashAlpha(1, scene));
}

export function drawDust(scene: RenderScene, burst: Burst, age: number, count: number): void {
  for (let index = particleCount(count, scene); index > 0; index--) {
    const side = burst.heading || (index % 2 === 0 ? 1 : -1);
    const far = noise(burst.seed, index);
    const swell = Math.sin(Math.PI * Math.sqrt(age));
    const size = (0.4 + burst.size / 130) * (0.5 + 0.6 * noise(burst.seed, index + 50)) * swell;
    const x = burst.x + side * burst.size * mix(0.1 + 0.3 * far, 0.3 + 0.7 * far, slowDown(age));
    scene.batch.draw(SHAPES.puff, x, burst.y - 3 - 14 * age * (1 - far), index, size, size, DUST, 0.5);
  }
}
