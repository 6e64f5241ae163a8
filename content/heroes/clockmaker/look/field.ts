import {
  beatsBetween,
  drawStroke,
  fadeOutward,
  isPlane,
  oval,
  pulse,
  shape,
  slowDown,
  TURN,
  type HeroFigure,
  type RenderScene,
} from "../../../../client/render/look-api.ts";
import { fieldAnchor } from "./art.ts";

/** The fills are soft, so they are baked at this radius in px and stretched. */
const BAKED = 40;
const OPACITIES = [0.3, 0.3, 0.36, 0.5, 0.8];
const disc = shape(fadeOutward(oval(0, 0, BAKED), BAKED, ...OPACITIES));
const dome = shape(fadeOutward("M-40 0 C-40 -22.1 -22.1 -40 0 -40 C22.1 -40 40 -22.1 40 0 Z", BAKED, ...OPACITIES));
export const FIELD_ART = [disc, dome, fieldAnchor];

const HOURS = 12;
const SEGMENTS_PER_HOUR = 3;
const SPREAD_BEATS = 0.4;

/** The field is a dial in its era's colours, out to its real radius. Its hour marks go out one by one as it runs down. */
export function drawField(scene: RenderScene, { view: { eraField: field, tick } }: HeroFigure): void {
  if (!field) return;
  const { batch, palette } = scene;
  const { accent, glow, ink } = palette.era[field.phase];
  const [x, y] = [field.x, isPlane(scene) ? field.y : field.y - field.z];
  const age = Math.max(0, (tick - field.startTick) / (field.endTick - field.startTick));
  const beats = beatsBetween(scene.frame, field.startTick, Math.max(tick, field.startTick));
  const radius = field.radius * slowDown(Math.min(1, beats / SPREAD_BEATS));
  const [fill, start, sweep] = isPlane(scene) ? [disc, -TURN / 4, TURN] : [dome, TURN / 2, TURN / 2];
  batch.draw(fill, x, y, 0, radius / BAKED, radius / BAKED, ink, 0.6);
  batch.draw(fill, x, y, 0, radius / BAKED, radius / BAKED, accent, 0.32 + 0.12 * pulse(scene.beat));
  const stroke = (from: number, to: number, inner: number, width: number, tint: number): void => {
    const [a, b] = [start + sweep * from, start + sweep * to];
    drawStroke(
      batch,
      x + Math.cos(a) * inner,
      y + Math.sin(a) * inner,
      x + Math.cos(b) * radius,
      y + Math.sin(b) * radius,
      width,
      tint,
      0.9,
    );
  };
  const segments = HOURS * SEGMENTS_PER_HOUR;
  for (let segment = 0; segment < segments; segment++) {
    const share = segment / segments;
    stroke(share, (segment + 1) / segments, radius, 2.5, accent);
    if (segment % SEGMENTS_PER_HOUR === 0 && share >= age) stroke(share, share, radius * 0.89, 4, glow);
  }
  batch.draw(fieldAnchor, x, y, 0, 1, 1, glow, 1);
}
