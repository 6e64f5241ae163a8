import type { Guard } from "../../../../shared/combat/guard.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT } from "../batch.ts";
import { mix, progress, smooth } from "../easing.ts";
import type { RenderScene } from "../scene.ts";
import type { EnemyFigure } from "./enemy-figure.ts";

export const GUARD_TINT = 0xb9c6dc;
/** A guard swings open or shut over this share of a beat, at the edges of its opening. */
const SWING_BEATS = 0.16;
/** In px. */
const PIP_GAP = 18;
const PIP_DROP = { boss: 24, other: 35 };
const RING_RADIUS = 22;
const RING_START_RADIUS = 84;
/** The ring starts to close so long before an opening. */
const RING_BEATS = 1.5;

/** 0 while a guard is shut and 1 while it is open, with a quick swing between. `beat` is fractional. */
export function opennessOf(guard: Guard, beat: number): number {
  const before = Math.floor(beat);
  const swung = smooth(progress(beat - before, 0.5 - SWING_BEATS, 0.5 + SWING_BEATS));
  return mix(Number(guard.isOpenOn(before)), Number(guard.isOpenOn(before + 1)), swung);
}

/** One sign for each beat of the bar: a shield where the guard is shut, and a star where it is open. */
function drawBarOfPips(scene: RenderScene, figure: EnemyFigure, guard: Guard): void {
  const { overlay, beat, palette, frame, options } = scene;
  const { beatsPerBar } = frame.tempo;
  const now = Math.round(beat);
  const barStart = now - frame.tempo.barAt(now).beat;
  const isBoss = figure.info.rank === "boss";
  const scale = options.signScale * (isBoss ? 1.4 : 1);
  // Damage numbers rise over a head, so the row goes under the feet, and under the health bar of one who has it there.
  const y = figure.y + PIP_DROP[isBoss ? "boss" : "other"];
  for (let place = 0; place < beatsPerBar; place++) {
    const x = figure.x + (place - (beatsPerBar - 1) / 2) * PIP_GAP * scale;
    const isNow = barStart + place === now;
    const size = scale * (isNow ? 1.3 - 0.5 * Math.abs(beat - now) : 0.8);
    if (guard.isOpenOn(barStart + place)) {
      overlay.draw(SHAPES.burst, x, y, 0, size * 0.48, size * 0.48, INK_TINT, 0.9);
      overlay.draw(SHAPES.burst, x, y, 0, size * 0.38, size * 0.38, palette.grade.perfect, 1);
    } else overlay.draw(SHAPES.shield, x, y, 0, size, size, GUARD_TINT, isNow ? 1 : 0.7);
  }
}

/** A ring closes on the enemy's chest, and meets its mark on the open beat. */
function drawClosingRing({ overlay, beat, palette }: RenderScene, figure: EnemyFigure, guard: Guard): void {
  const { x, chestY, openness } = figure;
  const tint = palette.grade.perfect;
  const wait = (guard.nextOpening(Math.ceil(beat)) ?? Infinity) - beat;
  const closed = 1 - progress(wait, 0, RING_BEATS);
  const mark = RING_RADIUS / UNIT;
  if (closed > 0) {
    const size = mix(RING_START_RADIUS / UNIT, mark, closed);
    overlay.draw(SHAPES.ring, x, chestY, 0, size, size, tint, closed * 0.85);
  }
  if (openness > 0) overlay.draw(SHAPES.glint, x, chestY, 0, mark * openness, mark * openness, tint, 0.9);
}

export function drawGuardSigns(scene: RenderScene, figure: EnemyFigure): void {
  const { guard } = figure;
  if (!guard || scene.frame.view.tick < figure.view.invulnerableTick) return;
  drawBarOfPips(scene, figure, guard);
  drawClosingRing(scene, figure, guard);
}
