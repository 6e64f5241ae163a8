import {
  flat,
  mix,
  NO_TINT,
  progress,
  shape,
  SHAPES,
  slowDown,
  solid,
  UNIT,
  type AttackLook,
} from "../../../client/render/look-api.ts";

/** How high it is lobbed, and how high the shovel lets it go, in px. */
const [LOB, RELEASE] = [200, 70];

const LUMP = shape(
  solid("M-15 -4 L-7 -15 L9 -14 L16 -2 L10 13 L-8 14 Z", "#ff8a2a", 3),
  flat("M-9 -9 L1 -11 L-1 -2 L-11 0 Z M4 2 L12 0 L8 9 L1 9 Z", "#3a1c14"),
);

/** A lump flies from its maker to the middle of each circle, and bursts there. */
export default {
  icon: "M12 2l6 3 1 6-5 4-7-1-2-7zM2 20l5-3 5 2 5-2 5 3v2H2z",
  art: LUMP,
  createLayer: () => ({
    draw({ batch, frame, palette }) {
      const { hitboxes, enemies, tick } = frame.view;
      for (const { move, source, x, y, z, reach, startTick, landTick, cancelTick } of hitboxes) {
        const maker = move === "slag" && tick < cancelTick ? enemies.find(({ id }) => id === source) : undefined;
        if (!maker || tick < startTick) continue;
        const [flown, age] = [progress(tick, startTick, landTick), progress(tick - landTick, 0, 14)];
        const height = mix(maker.z + RELEASE, z, flown) + 4 * LOB * flown * (1 - flown);
        const size = (reach * slowDown(age)) / UNIT;
        if (flown < 1)
          batch.draw(LUMP, mix(maker.x, x, flown), mix(maker.y, y, flown) - height, flown * 7, 1, 1, NO_TINT, 1);
        else if (age < 1)
          batch.draw(SHAPES.burst, x, y - z, source, size, size * 0.8, palette.era.past.accent, 1 - age);
      }
    },
  }),
} satisfies AttackLook;
