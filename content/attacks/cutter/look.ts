import {
  drawnArea,
  drawStroke,
  flashAlpha,
  flat,
  INK,
  INK_TINT,
  isBuilt,
  isPlane,
  mix,
  NO_TINT,
  oval,
  progress,
  shape,
  SHAPES,
  solid,
  type AttackLook,
  type Fixture,
  type RenderScene,
} from "../../../client/render/look-api.ts";

/** In px. */
const LENS_HEIGHT = 34;
const LANE_HEIGHT = 240;
const FLASH_BEATS = 0.6;

/** It stands on the origin. */
const POST = shape(
  solid(oval(0, 0, 24, 11), "#e0c53c", 2),
  solid("M-13 0 L-10 -24 L10 -24 L13 0 Z", "#56666c", 3),
  solid("M-18 -22 L-18 -42 L-10 -50 L10 -50 L18 -42 L18 -22 Z", "#c4d0d2", 4),
  flat(oval(0, -LENS_HEIGHT, 9), INK),
);

/** The feet of its two posts. On a lane one hangs over the other. */
function endsOf(scene: RenderScene, { hazard }: Fixture): readonly [number, number, number, number] {
  const { left, right, top, bottom } = drawnArea(scene, hazard);
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  if (!isPlane(scene)) return [x, y - LANE_HEIGHT, x, y];
  return right - left > bottom - top ? [left, y, right, y] : [x, top, x, bottom];
}

/** Two posts with a slot in the floor between them, along which a beam flashes. */
export default {
  icon: "M2 7h5v10H2zM17 7h5v10h-5zM7 11h10v2H7z",
  art: POST,
  fixture: {
    ground(scene, fixture) {
      if (!isBuilt(scene, fixture)) return;
      const { batch, palette } = scene;
      const [x, y, toX, toY] = endsOf(scene, fixture);
      drawStroke(batch, x, y, toX, toY, isPlane(scene) ? 14 : 3, INK_TINT, 0.8);
      drawStroke(batch, x, y, toX, toY, 2, palette.danger, 0.5);
      for (const [postX, postY] of [
        [x, y],
        [toX, toY],
      ] as const) {
        batch.draw(POST, postX, postY, 0, 1, 1, NO_TINT, 1);
        const charge = mix(0.6, 0.15, progress(fixture.untilBeats, 0, 2));
        batch.draw(SHAPES.glint, postX, postY - LENS_HEIGHT, 0, charge, charge, palette.danger, 1);
      }
    },
    air(scene, fixture) {
      const left = 1 - fixture.sinceBeats / FLASH_BEATS;
      if (fixture.state !== "running" || left <= 0) return;
      const [x, y, toX, toY] = endsOf(scene, fixture);
      drawStroke(scene.batch, x, y, toX, toY, 44 * left, scene.palette.danger, flashAlpha(0.8, scene));
      drawStroke(scene.batch, x, y, toX, toY, 14 * left, NO_TINT, 1);
    },
  },
} satisfies AttackLook;
