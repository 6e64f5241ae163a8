import {
  drawCircle,
  effect,
  EFFECT_SHAPES,
  gather,
  mix,
  NO_TINT,
  progress,
  pulse,
  scatter,
  shape,
  SHAPES,
  slowDown,
  solid,
  type AbilityLook,
  type RenderScene,
} from "../../../client/render/look-api.ts";
import type { PickupView } from "../../../shared/protocol/view.ts";

/** Stands on the origin. */
const FLOWER = shape(
  solid("M0 0 Q-20 0 -22 -10 Q-8 -12 0 -2 Q8 -12 22 -10 Q20 0 0 0 Z", "#3fae72", 1.5),
  solid("M0 -4 Q-20 -8 -19 -27 Q-6 -24 0 -12 Q6 -24 19 -27 Q20 -8 0 -4 Z", "#ff8fb4", 2),
  solid("M0 -4 Q-15 -20 0 -37 Q15 -20 0 -4 Z", "#ffe3ec", 2),
);

/** A flower opens, and its ring shrinks as its time runs out. */
function drawFlower({ batch, frame, beat, palette }: RenderScene, { x, y, startTick, endTick }: PickupView): void {
  const { tick } = frame.view;
  const size = slowDown(progress(tick, startTick, startTick + 12)) * (1 - progress(tick, endTick - 8, endTick));
  const swell = size * (1 + 0.12 * pulse(beat));
  if (size === 0) return;
  batch.draw(SHAPES.glow, x, y - 8, 0, 1.3, 1.3, palette.health, 0.6 * size);
  drawCircle(batch, x, y - 8, mix(52, 26, progress(tick, startTick, endTick)), 2.5, palette.health, size);
  batch.draw(FLOWER, x, y + 6, 0, swell, swell, NO_TINT, 1);
  batch.draw(SHAPES.cross, x, y - 44 - 4 * pulse(beat), 0, size, size, palette.health, 1);
}

export default {
  icon: "M5 3l4 3 3-4 3 4 4-3v7l-4 4H9l-4-4zM12 14v8M5 18l7 4 7-4",
  effect: effect("blood", 620, scatter(EFFECT_SHAPES.feather, 10, 80), gather(SHAPES.cross, 3)),
  art: FLOWER,
  pickups: { flower: drawFlower },
} satisfies AbilityLook;
