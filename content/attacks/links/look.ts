import { INK, line, NO_TINT, progress, shape, speedUp, type AttackLook } from "../../../client/render/look-api.ts";

/** The art is drawn for a disc of this radius, and a link falls from this height. In px. */
const [RADIUS, DROP] = [50, 260];
const [FALL_TICKS, COOL_TICKS] = [10, 22];

const RING = "M-16 -24 L16 -24 C50 -24 50 24 16 24 L-16 24 C-50 24 -50 -24 -16 -24 Z M0 -24 L0 24";
const LINK = shape(line(RING, 15, INK), line(RING, 11, "#f08030"), line(RING, 4, "#ffe9b0"));

/** A white-hot link drops into each circle as it fills, and cools there. */
export default {
  icon: "M2 9a4 4 0 0 1 4-4h5a4 4 0 0 1 0 8H6a4 4 0 0 1-4-4zm3 0a1 1 0 0 0 1 1h5a1 1 0 0 0 0-2H6a1 1 0 0 0-1 1zM9 16a4 4 0 0 1 4-4h5a4 4 0 0 1 0 8h-5a4 4 0 0 1-4-4zm3 0a1 1 0 0 0 1 1h5a1 1 0 0 0 0-2h-5a1 1 0 0 0-1 1z",
  isNamedInHud: true,
  art: LINK,
  createLayer: () => ({
    draw({ batch, frame }) {
      const { hitboxes, enemies, tick } = frame.view;
      for (const { move, source, x, y, z, reach, landTick, cancelTick } of hitboxes) {
        const maker = move === "links" && tick < cancelTick ? enemies.find(({ id }) => id === source) : undefined;
        const fallen = progress(tick, landTick - FALL_TICKS, landTick);
        const alpha = fallen * (1 - speedUp(progress(tick - landTick, 0, COOL_TICKS)));
        if (!maker || alpha === 0) continue;
        const angle = Math.atan2(y - maker.y, x - maker.x);
        batch.draw(
          LINK,
          x,
          y - z - DROP * (1 - fallen * fallen),
          angle,
          reach / RADIUS,
          reach / RADIUS,
          NO_TINT,
          alpha,
        );
      }
    },
  }),
} satisfies AttackLook;
