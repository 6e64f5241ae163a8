import {
  drawJumpHint,
  drawTopHitboxFill,
  edgeTint,
  flat,
  fraction,
  mix,
  NO_TINT,
  noise,
  oval,
  progress,
  shape,
  SHAPES,
  slowDown,
  TURN,
  WHITE,
  type AttackLook,
} from "../../../client/render/look-api.ts";

/** In px. */
const SPOUT_GAP = 70;
const FOAM_TINT = 0x9fdcf0;

const SPLASH =
  "M-24 0 Q-28 -18 -42 -28 Q-30 -28 -24 -22 Q-24 -48 -34 -66 Q-18 -58 -13 -44 Q-10 -80 0 -108 Q10 -80 12 -50 Q18 -68 32 -76 Q22 -50 24 -24 Q30 -30 40 -32 Q28 -18 24 0 Z";

/** Stands on the origin, `LARGE` high. */
export const SPOUT = shape(
  flat(SPLASH, "#58b4dcd0"),
  flat("M-15 0 Q-16 -30 -25 -48 Q-12 -38 -8 -26 Q-8 -62 0 -90 Q7 -60 7 -30 Q13 -46 22 -56 Q14 -30 15 0 Z", "#c8f0fa"),
  flat("M-6 0 Q-5 -40 0 -66 Q5 -40 6 0 Z"),
  ...[-24, -9, 8, 23].map((x) => flat(oval(x, 2 - Math.abs(x) / 6, 11, 8), WHITE)),
  flat(
    `${oval(-36, -74, 3)} ${oval(-16, -92, 3.5)} ${oval(15, -100, 2.6)} ${oval(36, -84, 3.2)} ${oval(42, -40, 2.4)}`,
  ),
);

/** The grate reddens and bubbles, and then spouts. It can be jumped. */
export default {
  icon: "M2 19h20v3H2zM4 17l2-10 2 10zM10 17l2-15 2 15zM16 17l2-10 2 10z",

  art: SPOUT,
  hitbox: {
    ground(strip) {
      if (strip.isLive) strip.band(SHAPES.bar, 1, FOAM_TINT, 0.5);
      else drawTopHitboxFill(strip.scene, strip.hitbox);
    },
    air(strip) {
      const { scene, hitbox, length, fill, alpha } = strip;
      const { batch, frame, beat } = scene;
      const [columns, rows] = [Math.round(length / SPOUT_GAP), Math.round((hitbox.halfWidth * 2) / SPOUT_GAP)];
      const risen = slowDown(progress(frame.view.tick - hitbox.landTick, -2, 4));
      strip.outline(2.5, edgeTint("strong", scene));
      for (let spout = 0; spout < columns * rows; spout++) {
        const along = (((spout % columns) + 0.3 + 0.4 * noise(spout, 1)) / columns) * length;
        const aside = ((Math.floor(spout / columns) + 0.7) / rows - 0.5) * 2 * hitbox.halfWidth;
        const [x, y] = [strip.xAt(along, aside), strip.yAt(along, aside)];
        const age = fraction(beat * 2 + noise(spout, 0));
        const bubble = fill * (0.8 + 1.4 * age);
        if (risen > 0)
          batch.draw(
            SPOUT,
            x,
            y,
            0,
            spout % 2 === 0 ? 1 : -1,
            risen * mix(0.5, 0.85 + 0.35 * noise(spout, 2), alpha),
            NO_TINT,
            alpha,
          );
        else
          batch.draw(
            SHAPES.puff,
            x,
            y - 22 * age * fill,
            spout * TURN * 0.3,
            bubble,
            bubble,
            NO_TINT,
            0.7 * (1 - age) * alpha,
          );
      }
      if (!strip.isLive) drawJumpHint(scene, strip.xAt(length / 2, 0), hitbox.y + 12, alpha);
    },
  },
} satisfies AttackLook;
