import {
  around,
  drawCharge,
  flashAlpha,
  flat,
  INK_TINT,
  NO_TINT,
  oval,
  shape,
  SHAPES,
  spike,
  UNIT,
  type AttackLook,
} from "../../../client/render/look-api.ts";

/** The corona is baked for a circle of this radius, in px. Its rays point inward, so that all of it is inside the hitbox. */
const RADIUS = 64;
const CORONA = shape(flat(around(16, (x, y, degrees) => spike(x, y, degrees + 180, 15, 7), RADIUS - 1)));
const DISC = shape(flat(oval(0, 0, RADIUS)));

/** A red sun grows inside a toothed circle, with a shadow across it. It lands as it fills the circle. */
export default {
  icon: "M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0zM6.5 11a7 7 0 1 0 14 0a7 7 0 1 0-14 0z",
  art: [CORONA, DISC],
  drawCircleFill(scene, { x, y, reach }, { fill, alpha, isLive }) {
    const { batch, palette } = scene;
    const size = reach / RADIUS;
    batch.draw(
      DISC,
      x,
      y,
      0,
      size,
      size,
      isLive ? NO_TINT : palette.danger,
      (isLive ? flashAlpha(0.8, scene) : 0.2) * alpha,
    );
    batch.draw(DISC, x, y, 0, size * fill, size * fill, palette.danger, 0.55 * alpha);
    // The shadow stays off centre until the end, so that it is never taken for a safe hole.
    const [aside, shadow] = [reach * fill * 0.3 * (1 - fill ** 4), size * fill * 0.7];
    batch.draw(DISC, x + aside * 0.8, y - aside * 0.6, 0, shadow, shadow, INK_TINT, 0.4 * alpha);
    batch.draw(CORONA, x, y, fill / 2, size, size, palette.danger, alpha);
  },
  drawWindUp(scene, figure, share) {
    const { x, y, size } = drawCharge(scene, figure, share, scene.palette.danger);
    const scale = (size * 15) / UNIT;
    scene.batch.draw(SHAPES.disc, x, y, 0, scale * 1.2, scale * 1.2, NO_TINT, 1);
    scene.batch.draw(SHAPES.disc, x + 22 * size * (1 - share), y, 0, scale, scale, INK_TINT, 1);
  },
} satisfies AttackLook;
