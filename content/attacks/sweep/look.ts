import {
  drawCharge,
  edgeTint,
  flashAlpha,
  flat,
  INK,
  INK_TINT,
  line,
  mix,
  NO_TINT,
  oval,
  shape,
  SHAPES,
  UNIT,
  type AttackLook,
} from "../../../client/render/look-api.ts";

/** The head of a clock's hand. Its point is at the origin, and it is `UNIT` to each side. */
const SPADE = `M0 0 Q-30 -6 -46 -28 Q-72 -30 -66 0 Q-72 30 -46 28 Q-30 6 0 0 Z ${oval(-48, 0, 9)}`;
const HEAD = shape(line(SPADE, 4, INK), flat(SPADE));
/** In px. */
const MARK_GAP = 70;

/** A shadow ruled like a dial. A clock's hand grows down it, and it lands as the hand reaches the far end. */
export default {
  icon: "M2 19l11-10-1-4 10-3-3 10-4-1L5 22z",
  art: HEAD,
  hitbox: {
    ground(strip) {
      const { scene, fill, length, hitbox } = strip;
      const { danger } = scene.palette;
      if (strip.isLive) {
        strip.band(SHAPES.bar, 1, danger, 0.9);
        strip.band(SHAPES.bar, 0.4, NO_TINT, flashAlpha(0.9, scene));
        return;
      }
      // Two are on the floor at once, and the one that lands first is far the stronger.
      const urgency = fill * fill;
      const size = hitbox.halfWidth / UNIT;
      strip.band(SHAPES.bar, 1, INK_TINT, 0.45);
      strip.put(SHAPES.bar, 0, 0, (length * fill) / UNIT, size * 2, danger, mix(0.12, 0.5, urgency));
      strip.put(SHAPES.bar, 0, 0, Math.max(0, length * fill - 60 * size) / UNIT, 0.3, danger, 1);
      if (length * fill > 60 * size) strip.put(HEAD, length * fill, 0, size, size, danger, 1);
      for (let along = MARK_GAP; along < length; along += MARK_GAP)
        for (const side of [-1, 1]) strip.put(SHAPES.bar, along, side * (hitbox.halfWidth - 8), 0.1, 0.5, danger, 0.9);
    },
    air(strip) {
      const { scene, fill, hitbox } = strip;
      if (!strip.isLive)
        strip.outline(mix(1.5, 4, fill), fill > 0.5 ? edgeTint(hitbox.strength, scene) : scene.palette.danger);
    },
  },
  drawWindUp: (scene, figure, share) => void drawCharge(scene, figure, share, scene.palette.danger),
} satisfies AttackLook;
