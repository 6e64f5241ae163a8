import * as calls from "../../../../shared/protocol/call.ts";
import { t } from "../../../text/text.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import { LARGE, SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { mix, progress, slowDown, TURN } from "../easing.ts";
import type { HeroFigure } from "../heroes/hero-figure.ts";
import type { RenderScene } from "../scene.ts";

/** In px, before signs are enlarged. The staff hangs above the time anchor, and above the head of a boss. */
const BEAT_WIDTH = 54;
const HEIGHT = 54;
const ROW = 13;
const NOTE_RADIUS = 11;
const ABOVE_FLOOR = 300;
/** The staff turns to the next bar this much before its first beat, which is then seen to come. */
const LEAD_BEATS = 0.5;

/** A low note is a disc on the lower line with an arrow up. A high one is a diamond on the upper line with an arrow on. */
function drawNote({ overlay }: RenderScene, isLow: boolean, x: number, y: number, size: number, tint: number): void {
  const side = (NOTE_RADIUS * size * 1.7) / UNIT;
  const corner = (side * UNIT) / Math.SQRT2 / 2;
  if (isLow) overlay.draw(SHAPES.disc, x, y, 0, (NOTE_RADIUS * size) / UNIT, (NOTE_RADIUS * size) / UNIT, tint, 1);
  else overlay.draw(SHAPES.bar, x - corner, y - corner, TURN / 8, side, side, tint, 1);
  overlay.draw(SHAPES.chevron, x, y, isLow ? -TURN / 4 : 0, 0.62 * size, 0.62 * size, INK_TINT, 1);
}

/**
 * Shows a call over the player's hero, so that it can be answered with no sound. A playhead leaves each note behind it as
 * that is drummed, and then crosses them again as their attacks land.
 */
export function drawCallStaff(scene: RenderScene, hero: HeroFigure): void {
  const { overlay, labels, palette, beat, frame, options } = scene;
  const call = calls.callAt(frame.view.calls, beat + LEAD_BEATS);
  if (!call || frame.view.outcome || !options.hud) return;
  const scale = options.signScale;
  const isAnswer = beat + LEAD_BEATS >= calls.answerStartOf(call);
  const isSpoilt = hero.view.meleeHitBeat >= calls.answerStartOf(call);
  const tint = !isAnswer ? NO_TINT : isSpoilt ? palette.grade.miss : palette.grade.perfect;
  const width = (calls.CALL_BEATS + LEAD_BEATS) * BEAT_WIDTH * scale;
  const left = hero.x - width / 2;
  // On a short screen it hangs lower, or the HUD would hide it.
  const y = Math.max(hero.groundY - ABOVE_FLOOR, options.clearTop + (HEIGHT * scale) / 2);
  const xOf = (inBar: number): number => left + (inBar + LEAD_BEATS) * BEAT_WIDTH * scale;
  const bar = (x: number, atY: number, across: number, down: number, colour: number, alpha: number): void =>
    overlay.draw(SHAPES.bar, x, atY, 0, across / UNIT, (down * scale) / UNIT, colour, alpha);
  bar(left, y, width, HEIGHT, INK_TINT, 0.82);
  for (const side of [-1, 1]) {
    overlay.draw(EFFECT_SHAPES.rule, left, y + side * ROW * scale, 0, width / LARGE, 0.4 * scale, NO_TINT, 0.4);
    overlay.draw(EFFECT_SHAPES.rule, left, y + (side * HEIGHT * scale) / 2, 0, width / LARGE, scale, tint, 1);
  }
  for (let inBar = 0; inBar < calls.CALL_BEATS; inBar++) bar(xOf(inBar) - 1, y, 2, 2 * ROW, NO_TINT, 0.45);
  const played = beat - (isAnswer ? calls.answerStartOf(call) : call.startBeat);
  bar(xOf(played) - 2 * scale, y, 4 * scale, HEIGHT, tint, 1);
  for (const note of call.notes) {
    const since = played - note.beat;
    if (!isAnswer && since < 0) continue;
    const size = scale * (since < 0 ? 1 : mix(1.7, isAnswer ? 0.7 : 1, slowDown(progress(since, 0, 0.5))));
    drawNote(scene, note.isLow, xOf(note.beat), y + (note.isLow ? ROW : -ROW) * scale, size, tint);
  }
  const word = t(isAnswer ? "fight.respond" : "fight.listen");
  labels.write(word, "word", left - labels.widthOf(word, "word") / 2 - 8 * scale, y, 1, tint, 1);
}
