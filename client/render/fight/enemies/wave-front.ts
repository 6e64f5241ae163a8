import type { Point } from "../../../../shared/protocol/space.ts";
import { comingWave } from "../../../../shared/protocol/waves.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import { mix, progress, pulse, TURN } from "../easing.ts";
import { drawCircle } from "../lines.ts";
import { flashAlpha, type RenderScene } from "../scene.ts";

/** The ring's radius when a wave is announced and when it starts, in px. The first fits a phone's picture. */
const [WIDEST, NARROWEST] = [330, 150];
const SYMBOLS = 8;
const FADE_TICKS = 24;

/** A ring of an announced wave's symbol lies on the ground round the hero, and closes in until the wave's anchor. */
export function drawWaveFront(scene: RenderScene, { x, y }: Point): void {
  const { batch, beat, frame, palette } = scene;
  const { tick } = frame.view;
  const wave = comingWave(frame.view, FADE_TICKS);
  if (!wave) return;
  const { era, announcedTick, startTick } = wave;
  const { accent, glow } = palette.era[era];
  const share = progress(tick, announcedTick, startTick);
  const radius = mix(WIDEST, NARROWEST, share);
  const alpha = Math.min(1, (tick - announcedTick) / FADE_TICKS, 1 - (tick - startTick) / FADE_TICKS);
  const size = 1.3 + flashAlpha(0.3, scene) * pulse(beat);
  drawCircle(batch, x, y, radius, 2.5, accent, 0.5 * alpha, era === "past" ? 1 : 0.55);
  for (let symbol = 0; symbol < SYMBOLS; symbol++) {
    const angle = (symbol / SYMBOLS + share / 4) * TURN;
    const [symbolX, symbolY] = [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
    batch.draw(EFFECT_SHAPES[era], symbolX, symbolY, 0, size, size, glow, 0.8 * alpha);
  }
}
