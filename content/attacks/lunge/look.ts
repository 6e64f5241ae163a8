import {
  enlarged,
  flashAlpha,
  flat,
  hasDecorations,
  INK,
  INK_TINT,
  line,
  mix,
  mixColours,
  NO_TINT,
  progress,
  shape,
  SHAPES,
  UNIT,
  type AttackLook,
  type EnemyPainter,
} from "../../../client/render/look-api.ts";
import { positionOnSegment } from "../../../shared/space/segment.ts";

/** In px. */
const CHEVRON_GAP = 76;
const RUSH_TINT = 0xff8a4a;
const AFTER_IMAGES = 3;
const AFTER_IMAGE_TICKS = 16;

const CHEVRON = "M-10 -40 Q10 -16 27 0 Q10 16 -10 40 Q2 16 14 0 Q2 -16 -10 -40 Z";
const RUSH = "M-13 -12 L-2 0 L-13 12 M2 -12 L13 0 L2 12";
/** Points right, and is about 160 px across. */
const ARROWHEAD = enlarged(shape(line(CHEVRON, 2, INK), flat(CHEVRON)), 2);

/** A Lunge crosses the room in a few ticks, and leaves copies of the body along its way. */
const drawAfterImages: EnemyPainter = (scene, { view: { segment, lastMoveTick, x, y }, rig }) => {
  const { tick } = scene.frame.view;
  const left = 1 - (tick - lastMoveTick) / AFTER_IMAGE_TICKS;
  if (!segment || left <= 0 || left > 1) return;
  const place = { x, y };
  const copies = hasDecorations(scene) ? AFTER_IMAGES : 1;
  for (let copy = 0; copy < copies; copy++) {
    const copyTick = mix(segment.startTick, Math.min(tick, segment.endTick), (copy + 0.5) / copies);
    positionOnSegment(segment, copyTick, place);
    rig.drawSilhouette(scene.batch, place.x - x, place.y - y, NO_TINT, flashAlpha(0.1 + 0.07 * copy, scene) * left);
  }
};

/** A dark lane of arrowheads, which light up from the body to the tip. It has no red fill, so it never looks like a Beam. */
export default {
  icon: "M1 4h5l7 8-7 8H1l7-8zM11 4h5l7 8-7 8h-5l7-8z",

  art: ARROWHEAD,
  sign: shape(line(RUSH, 9, INK), line(RUSH, 5)),
  signTint: NO_TINT,
  hitbox: {
    ground(strip) {
      const { scene, hitbox, length, fill } = strip;
      const size = (hitbox.halfWidth * 0.86) / ARROWHEAD.bottom;
      strip.band(SHAPES.bar, 1, INK_TINT, 0.5);
      for (let along = length - CHEVRON_GAP; along > 0 && !strip.isLive; along -= CHEVRON_GAP) {
        const lit = progress(length * fill - along, -CHEVRON_GAP / 2, CHEVRON_GAP / 2);
        strip.put(ARROWHEAD, along, 0, size, size, mixColours(RUSH_TINT, NO_TINT, lit * 0.8), 0.8 + 0.2 * lit);
      }
      for (let line = -3; line <= 3 && strip.isLive; line++) {
        const tip = length - Math.abs(line) * 26;
        strip.put(
          SHAPES.streak,
          tip,
          line * hitbox.halfWidth * 0.28,
          tip / UNIT,
          0.6,
          line % 2 === 0 ? NO_TINT : RUSH_TINT,
          flashAlpha(1, scene),
        );
      }
    },
    air: (strip) => strip.outline(2.5, mixColours(RUSH_TINT, NO_TINT, 0.7)),
  },
  drawFollowThrough: drawAfterImages,
} satisfies AttackLook;
