import { t } from "../../../text/text.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { flame } from "../art/strength-art.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { fraction, noise, TURN } from "../easing.ts";
import type { PopupWord } from "../effects/popups.ts";
import { isPlane } from "../lines.ts";
import { hasDecorations, type RenderScene } from "../scene.ts";
import type { EnemyFigure } from "./enemy-figure.ts";

/** In px. */
const PLUMB_GAP = 16;
/** Status effects are drawn for a body of this radius, and are enlarged up to this factor for a larger kind. */
const STATUS_RADIUS = 22;
const LARGEST_STATUS = 1.8;
export const CHILL_TINT = 0xb8e0ff;
export const BURN_TINT = 0xffd23e;

/** `share` is filled with the tint, and up to `trailing` with white. */
export function drawBar(
  { overlay }: RenderScene,
  x: number,
  y: number,
  width: number,
  height: number,
  share: number,
  trailing: number,
  tint: number,
): void {
  const left = x - width / 2;
  overlay.draw(SHAPES.bar, left - 1.5, y, 0, (width + 3) / UNIT, (height + 3) / UNIT, INK_TINT, 0.85);
  if (trailing > share) overlay.draw(SHAPES.bar, left, y, 0, (width * trailing) / UNIT, height / UNIT, NO_TINT, 1);
  overlay.draw(SHAPES.bar, left, y, 0, (width * share) / UNIT, height / UNIT, tint, 1);
}

/** By default a wounded enemy has a bar under its feet. A boss has none there, because the HUD shows its health. */
export function drawHealthBar(scene: RenderScene, figure: EnemyFigure): void {
  const { view: enemy, look, x, y, height } = figure;
  if (figure.info.rank === "boss") return;
  const byDefault = enemy.hp < enemy.maxHp ? { width: 20 + height / 2, height: 4, drop: 22 } : undefined;
  const bar = look.healthBar ? look.healthBar(figure, scene.nowMs) : byDefault;
  const top = isPlane(scene) ? y : figure.groundY;
  if (bar)
    drawBar(scene, x, top + bar.drop, bar.width, bar.height, enemy.hp / enemy.maxHp, figure.trailingHp, figure.colour);
}

/** Draws a flyer's ringed shadow, with a dashed line up to its body. */
export function drawAltitude({ batch, palette, frame }: RenderScene, { view: { x, y, z } }: EnemyFigure): void {
  const { glow } = palette.era[frame.view.phase];
  batch.draw(SHAPES.disc, x, y, 0, 0.85, 0.38, INK_TINT, 0.7);
  batch.draw(SHAPES.ring, x, y, 0, 0.85, 0.38, glow, 0.7);
  for (let up = 2; up < z - PLUMB_GAP; up += PLUMB_GAP)
    batch.draw(SHAPES.strip, x, y - up, -TURN / 4, 1, 0.35, glow, 0.6 - (0.35 * up) / z);
}

/** Draws ice on a frozen enemy, frost on a chilled one, and fire on a burning one. */
export function drawStatusEffects(scene: RenderScene, { view: enemy, x, y, headY }: EnemyFigure): void {
  const { batch, beat } = scene;
  const { tick } = scene.frame.view;
  const size = Math.min(LARGEST_STATUS, enemy.radius / STATUS_RADIUS) * enemy.size;
  if (tick < enemy.frozenTick) batch.draw(EFFECT_SHAPES.ice, x, y, 0, size, size, NO_TINT, 1);
  else if (tick < enemy.chillTick) {
    batch.draw(EFFECT_SHAPES.frost, x, y, 0, size * 0.9, size * 0.8, NO_TINT, 1);
    batch.draw(EFFECT_SHAPES.flake, x + 20 * size, headY + 6, beat, 0.9, 0.9, CHILL_TINT, 1);
  }
  if (tick < enemy.burnTick) drawBurning(scene, enemy.id, x, y, size);
}

/** This fire is yellow and climbs from the feet, so that it is not taken for the flame over a strong enemy's head. */
function drawBurning(scene: RenderScene, id: number, x: number, y: number, scale: number): void {
  for (let tongue = -1; tongue <= 1; tongue++) {
    const age = fraction(scene.beat + noise(id, tongue));
    const size = scale * 0.62 * Math.sin(age * (TURN / 2));
    scene.batch.draw(flame, x + tongue * 14 * scale, y - age * 20 * scale, 0, size, size, BURN_TINT, 1);
  }
  if (!hasDecorations(scene)) return;
  const age = fraction(scene.beat / 2 + noise(id, 5));
  scene.batch.draw(SHAPES.puff, x, y - (45 + 40 * age) * scale, age, 0.6 + age, 0.6 + age, 0x55505c, 0.7 * (1 - age));
}

/** Writes one of the fight's words in the player's language, centred on (x, y). */
export function writeWord({ labels }: RenderScene, word: PopupWord, x: number, y: number, scale: number): void {
  labels.write(t(`fight.${word}`), "word", x, y, scale, NO_TINT, 1);
}
