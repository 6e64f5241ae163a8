import { SHAPES } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { mix, noise, progress, slowDown, speedUp, TURN, turnedX, turnedY } from "../easing.ts";
import { BURSTS } from "../effects/bursts.ts";
import type { EffectSinks } from "../effects/effect-sinks.ts";
import { HIT_STOP_MS } from "../figure.ts";
import { isPlane } from "../lines.ts";
import type { RigPart } from "../rig/rig.ts";
import { flashAlpha, particleCount, type RenderScene } from "../scene.ts";
import type { EnemyFigure } from "./enemy-figure.ts";
import type { DeathEffect } from "./enemy-look.ts";

/** In px per second squared. */
const GRAVITY = 1500;
/** In px. A large enemy's parts would otherwise leave the picture. */
const HIGHEST_TOSS = 130;
/** The parts of an enemy taller than this are thrown higher, and spin more slowly. In px. */
const LARGE_HEIGHT = 200;
/** An enemy that shudders at least this long whitens slowly. */
const LONG_DELAY_MS = 500;
/** From the end of a round until nothing of a leftover enemy is seen. */
export const DISSOLVE_MS = 1300;

interface ShatterOptions {
  /** How long it shudders before it bursts. */
  readonly delayMs?: number;
  readonly ms?: number;
  /** Starts further effects as it dies. */
  readonly start?: (scene: RenderScene, effects: EffectSinks, figure: EnemyFigure, delayMs: number) => void;
}

/** The figure whitens and shudders, and then its own parts fly apart, fall to the ground and fade. */
export const shatter = ({
  delayMs = HIT_STOP_MS,
  ms = 2 * delayMs + 800,
  start,
}: ShatterOptions = {}): DeathEffect => ({
  ms,
  start(scene, effects, figure) {
    const { x, chestY, height, colour } = figure;
    const tint = isPlane(scene) ? scene.palette.era[figure.phase].accent : colour;
    effects.burst(BURSTS.death, x, chestY, 20 + height * 0.8, tint, 0, delayMs);
    effects.shake.add(scene.nowMs + delayMs, 0, Math.min(16, height / 16));
    start?.(scene, effects, figure, delayMs);
  },
  draw(scene, figure, ageMs) {
    if (ageMs <= delayMs) return drawShudder(scene, figure, ageMs, delayMs);
    const seconds = (ageMs - delayMs) / 1000;
    const age = progress(ageMs, delayMs, ms);
    figure.rig.parts.forEach((part, index) => {
      const { shape, silhouette, scaleX, scaleY, tint } = part;
      if (!silhouette || !part.isSolid) return;
      const { x, y, angle } = isPlane(scene)
        ? scattered(figure, part, index, age)
        : fallen(figure, part, index, seconds);
      scene.batch.draw(shape, x, y, angle, scaleX, scaleY, tint, 1 - progress(age, 0.65, 1));
      scene.batch.draw(silhouette, x, y, angle, scaleX, scaleY, NO_TINT, flashAlpha(1.2 - seconds * 8, scene));
    });
  },
});

export const DEFAULT_DEATH = shatter();

function drawShudder(scene: RenderScene, { rig }: EnemyFigure, ageMs: number, delayMs: number): void {
  const heat = progress(ageMs, 0, delayMs);
  const shudder = scene.options.reducedShake ? 0 : 7 * heat * Math.sin(ageMs / 9);
  rig.drawSilhouette(scene.batch, shudder, -shudder / 2, NO_TINT, flashAlpha(1, scene));
  rig.draw(scene.batch, flashAlpha(delayMs >= LONG_DELAY_MS ? speedUp(heat) : 0.5 + heat, scene));
}

type Placed = Pick<RigPart, "x" | "y" | "angle">;

/** In the top view, parts land all round the figure. */
function scattered(figure: EnemyFigure, { x, y, angle }: RigPart, index: number, age: number): Placed {
  const { height, view } = figure;
  const flown = progress(age, 0, 0.6);
  const toX = x + (x - figure.x) * 1.5 + (noise(view.id, index) - 0.5) * height * 1.8;
  const toY = view.y + (noise(view.id, index + 50) - 0.6) * height * 0.7;
  const toss = Math.min(height, HIGHEST_TOSS) * (0.5 + 2 * noise(view.id, index + 90));
  return {
    x: mix(x, toX, slowDown(flown)),
    y: mix(y, toY, flown * flown) - toss * flown * (1 - flown),
    angle: angle + (noise(view.id, index + 20) - 0.5) * 6 * flown,
  };
}

/** In the side view, parts fall to the line of the ground. Each tumbles about its own middle, not about its joint. */
function fallen(figure: EnemyFigure, part: RigPart, index: number, seconds: number): Placed {
  const { left, right, top, bottom } = part.shape;
  const isLarge = figure.height > LARGE_HEIGHT;
  const [middleX, middleY] = [((left + right) / 2) * part.scaleX, ((top + bottom) / 2) * part.scaleY];
  const startX = part.x + turnedX(middleX, middleY, part.angle);
  const startY = part.y + turnedY(middleX, middleY, part.angle);
  const rise = (150 + 280 * noise(index, 1)) * (isLarge ? 1.5 : 1);
  const drift = (noise(index, 2) - 0.62) * 420 * figure.facing + (startX - figure.x) * 2.5;
  const drop = Math.max(0, figure.groundY - Math.min(right - left, bottom - top) * part.scaleY * 0.4 - startY);
  const flown = Math.min(seconds, (rise + Math.sqrt(rise * rise + 2 * GRAVITY * drop)) / GRAVITY);
  const angle = part.angle + (noise(index, 3) - 0.5) * (isLarge ? 7 : 18) * flown;
  return {
    x: startX + drift * flown - turnedX(middleX, middleY, angle),
    y: startY + ((GRAVITY * flown) / 2 - rise) * flown - turnedY(middleX, middleY, angle),
    angle,
  };
}

/** An enemy left over at the end of a round pales into the era's light, is drawn upward, and leaves motes. */
export function drawDissolving(scene: RenderScene, { rig, view }: EnemyFigure, ageMs: number): void {
  const { batch, palette } = scene;
  const { accent, glow } = palette.era[scene.frame.view.phase];
  const startMs = noise(view.id, 0) * DISSOLVE_MS * 0.35;
  const age = progress(ageMs, startMs, startMs + DISSOLVE_MS * 0.65);
  const thinned = progress(age, 0.2, 0.75);
  const [across, up] = [1 - slowDown(thinned), 1 + thinned];
  if (thinned === 0) rig.draw(batch, age * 5, accent);
  else
    for (const { silhouette, silhouetteScale: size, x, y, angle, scaleX, scaleY } of rig.parts) {
      const [partX, partY] = [mix(rig.x, x, across), mix(rig.y, y, up) - 30 * thinned];
      if (silhouette)
        batch.draw(silhouette, partX, partY, angle, scaleX * size * across, scaleY * size * up, accent, 1 - thinned);
    }
  for (let mote = age > 0 ? particleCount(4, scene) : 0; mote > 0; mote--) {
    const size = 0.3 * Math.sin(age * (TURN / 2));
    const moteY = rig.y - rig.scale * (15 + (40 + 90 * noise(view.id, mote + 9)) * age);
    batch.draw(SHAPES.glint, rig.x + (noise(view.id, mote) - 0.5) * 50 * rig.scale, moteY, 0, size, size, glow, 1);
  }
}
