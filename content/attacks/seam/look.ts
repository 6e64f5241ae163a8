import {
  drawTopHitboxFill,
  edgeTint,
  flashAlpha,
  NO_TINT,
  SHAPES,
  type AttackLook,
} from "../../../client/render/look-api.ts";

/** From one stitch of the weld to the next, in px. */
const STITCH = 34;

/** An arc runs down the middle of the line as it fills, and leaves a row of stitches. */
export default {
  icon: "M10 2h4v8h8v4h-8v8h-4v-8H2v-4h8z",
  hitbox: {
    ground(strip) {
      drawTopHitboxFill(strip.scene, strip.hitbox);
    },
    air(strip) {
      const { scene, hitbox, length, fill, isLive } = strip;
      const tint = edgeTint(hitbox.strength, scene);
      strip.outline(2.5, tint);
      for (let along = STITCH / 2; along < length * fill; along += STITCH)
        strip.put(SHAPES.chevron, along, 0, 1, 1.4, tint, 0.9);
      if (isLive) strip.band(SHAPES.bar, 0.35, NO_TINT, flashAlpha(0.9, scene));
      else strip.put(SHAPES.glint, length * fill, 0, 0.9, 0.9, NO_TINT, 1);
    },
  },
} satisfies AttackLook;
