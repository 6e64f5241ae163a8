import {
  box,
  GATE_HALF_WIDTH,
  GATE_OPENING,
  GATE_SLANT,
  lantern,
  oval,
  roof,
  sign,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";
import { paintHourglass } from "./stalls.ts";
import { dimmed, dye } from "./tones.ts";

/** The Broker's door: lacquered posts under a pawnshop's round sign. */
export const GATE: SceneryArt = {
  width: 270,
  height: 370,
  below: GATE_HALF_WIDTH * GATE_SLANT + 1,
  paint(painter) {
    const { tone } = painter;
    const lacquer = dimmed(painter, tone.cloth, painter.future ? 0.25 : 0.75);
    for (const x of [-GATE_HALF_WIDTH, GATE_HALF_WIDTH]) {
      const foot = x * GATE_SLANT;
      painter.solid(box(x - 8, -GATE_OPENING - 26, 16, GATE_OPENING + 26 + foot), lacquer);
      painter.solid(box(x - 13, foot - 22, 26, 22));
    }
    painter.solid(box(-80, -GATE_OPENING - 24, 160, 14), lacquer);
    roof(painter, 0, -GATE_OPENING - 22, 112, 28, 0.5);
    painter.solid(oval(0, -GATE_OPENING - 66, 34));
    painter.neon(oval(0, -GATE_OPENING - 66, 29), 1.6, tone.light, 0.8);
    paintHourglass(painter, 0, -GATE_OPENING - 66, 18, tone.light);
    for (const x of [-96, 96]) for (const drop of [0, 24, 48]) lantern(painter, x, -GATE_OPENING - 26 + drop, 7);
  },
};

/** A stack of crates closes each end of the street. */
export const BOUNDARY: SceneryArt = {
  width: 110,
  height: 190,
  below: 4,
  paint(painter) {
    for (const [index, x] of [-24, -18, -26].entries()) {
      painter.solid(box(x, -38 - index * 38, 48, 37), dimmed(painter, dye(painter, index + 1), 0.3));
      painter.stroke(box(x + 5, -33 - index * 38, 38, 27), 1.2, painter.tone.rim, 0.5);
    }
    sign(painter, 0, -146, 26, 1);
  },
};
