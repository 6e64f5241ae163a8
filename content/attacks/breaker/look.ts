import { flat, INK, line, mix, NO_TINT, shape, slowDown, type AttackLook } from "../../../client/render/look-api.ts";

const CURL = "M-34 0 C-16 -6 -12 -34 12 -32 C26 -30 28 -16 18 -13 C18 -22 6 -22 6 -12 C6 -4 20 0 34 0 Z";
const crest = shape(line(CURL, 3, INK), flat(CURL, "#8fe3d8"), line("M-14 -17 C-6 -34 22 -36 21 -18", 4));
const CREST_GAP = 62;

export default {
  art: crest,
  icon: "M1 20c5-1 5-15 13-15 5 0 7 5 4 8-1-4-6-3-6 1s6 5 11 6z",
  /** A row of crests rears, and runs along the deck. */
  drawSideStrike({ batch }, { x, y, reach }, age) {
    for (let along = -reach + CREST_GAP / 2; along < reach - CREST_GAP / 2; along += CREST_GAP)
      batch.draw(
        crest,
        x + along + age * CREST_GAP * 0.6,
        y + 6,
        0,
        1,
        mix(0.6, 1.2, slowDown(age)),
        NO_TINT,
        1 - age ** 3,
      );
  },
} satisfies AttackLook;
