import type { Point } from "../../../../shared/protocol/space.ts";
import { clamp } from "../../../../shared/space/geometry.ts";
import { goodWindowBeats } from "../../beats.ts";
import type { Shape } from "../art/shape.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { progress } from "../easing.ts";
import type { RenderScene } from "../scene.ts";
import type { HeroFigure } from "./hero-figure.ts";

// The parts from which weapons' looks make the signs of their state, so that all eight read alike.

/** In px. */
const GAUGE_DROP = 36;
const CURSOR_DROP = 14;
const CELL = 17;
const MOST_CELLS = 16;
const DIM_TINT = 0x77748c;

/** Where the gun is in the picture. */
export function gunPlace({ rig, body }: HeroFigure): Point {
  const { farHand } = body.bones;
  return { x: rig.worldX(farHand.x + 8), y: rig.worldY(farHand.y - 2) };
}

/** The beats from a hero's own moment until a beat. */
export const beatsUntil = ({ frame }: RenderScene, { view }: HeroFigure, beat: number): number =>
  beat - frame.tempo.beatAtTick(view.tick);

/** A gauge or a cue is for the player who holds the weapon, or for a spectator. An ally's would only be clutter. */
export const showsCues = ({ frame, options }: RenderScene, { view }: HeroFigure): boolean =>
  options.hud && (frame.heroId === undefined || frame.heroId === view.id);

/** One place in a gauge. One that is not lit is smaller as well as dimmer. */
export interface GaugeCell {
  readonly shape: Shape;
  readonly isLit: boolean;
  readonly size?: number;
}

/** Draws a row of signs under a hero's feet. `cursor` counts cells from the middle of the first. */
export function drawGauge(
  scene: RenderScene,
  hero: HeroFigure,
  count: number,
  cellAt: (index: number) => GaugeCell,
  cursor?: number,
): void {
  if (!showsCues(scene, hero)) return;
  const { overlay, options } = scene;
  const [cells, scale] = [Math.min(count, MOST_CELLS), options.signScale];
  const pitch = CELL * scale;
  // In a side view the beat track runs just under the ground, and must not hide the gauge or its cursor.
  const y = Math.min(hero.groundY + GAUGE_DROP, options.clearBottom - CURSOR_DROP * scale);
  const left = hero.x - ((cells - 1) * pitch) / 2;
  overlay.draw(
    SHAPES.bar,
    left - pitch * 0.7,
    y,
    0,
    ((cells + 0.4) * pitch) / UNIT,
    (20 * scale) / UNIT,
    INK_TINT,
    0.75,
  );
  for (let index = 0; index < cells; index++) {
    const { shape, isLit, size = 1 } = cellAt(index);
    const drawn = size * scale * (isLit ? 1 : 0.7);
    overlay.draw(shape, left + index * pitch, y, 0, drawn, drawn, isLit ? hero.colour : DIM_TINT, 1);
  }
  if (cursor !== undefined)
    overlay.draw(
      SHAPES.pointer,
      left + cursor * pitch,
      y + CURSOR_DROP * scale,
      -Math.PI / 2,
      0.8 * scale,
      0.8 * scale,
      NO_TINT,
      1,
    );
}

/** Draws a ring that closes on another as a beat comes. Both are white while a press would count for that beat. */
export function drawClosingRing(
  { overlay, frame }: RenderScene,
  x: number,
  y: number,
  radius: number,
  beatsLeft: number,
  colour: number,
): void {
  const tint = beatsLeft < goodWindowBeats(frame) ? NO_TINT : colour;
  const [size, closing] = [radius / UNIT, (radius + 26 * clamp(beatsLeft, 0, 2)) / UNIT];
  overlay.draw(SHAPES.ring, x, y, 0, size, size, tint, 1);
  overlay.draw(SHAPES.ring, x, y, 0, closing, closing, tint, 1 - progress(beatsLeft, 0, 3));
}
