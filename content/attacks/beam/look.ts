import {
  box,
  drawCharge,
  edgeTint,
  fadeAlong,
  flashAlpha,
  flat,
  fraction,
  hasDecorations,
  INK,
  line,
  mix,
  NO_TINT,
  noise,
  particleCount,
  shape,
  SHAPES,
  type AttackLook,
} from "../../../client/render/look-api.ts";

/** From the origin, `UNIT` to the right, and brightest along its middle. */
export const BLAZE = shape(fadeAlong(box(0, -16, 32, 16), [0, -16, 0, 16], 0, 0.9, 1, 1, 0.9, 0));

/** A red band that fills from its middle line out to its edges, and then blazes white. */
export default {
  icon: "M0 6h24v1.5H0zM0 9.5h24v5H0zM0 16.5h24V18H0z",

  art: BLAZE,
  sign: shape(line(box(-18, -5, 18, 5), 4, INK), flat(box(-18, -5, 18, 5))),
  hitbox: {
    ground(strip) {
      const { scene, fill, alpha } = strip;
      const { danger } = scene.palette;
      if (strip.isLive) {
        strip.band(SHAPES.bar, 1, danger, scene.options.reducedFlash ? 0.6 : 0.95);
        strip.band(BLAZE, 0.75 * alpha, NO_TINT, flashAlpha(1, scene));
        return;
      }
      if (hasDecorations(scene)) strip.band(SHAPES.bar, 1, danger, 0.14);
      strip.band(SHAPES.bar, fill, danger, mix(0.35, 0.6, fill));
      strip.band(BLAZE, mix(0.02, 0.07, fill), edgeTint("strong", scene), 0.9);
    },
    air(strip) {
      const { scene, hitbox } = strip;
      if (!strip.isLive) strip.outline(4, scene.palette.danger);
      for (let spark = strip.isLive ? particleCount(strip.length / 40, scene) : 0; spark > 0; spark--) {
        const along = strip.length * fraction(noise(hitbox.id, spark) + scene.beat * 0.6);
        strip.put(SHAPES.spark, along, (noise(hitbox.id, spark + 50) - 0.5) * 2 * hitbox.halfWidth, 4, 1.2, NO_TINT, 1);
      }
    },
  },
  drawWindUp(scene, figure, share) {
    const { x, y, size } = drawCharge(scene, figure, share, scene.palette.danger);
    scene.batch.draw(SHAPES.glint, x, y, 0, size * 1.8 * share, size * share, NO_TINT, 1);
  },
} satisfies AttackLook;
