import { drift } from "./animations.ts";
import { range } from "./art/distance.ts";
import { skyWithHills } from "./art/horizon.ts";
import { HARBOUR_WATER, WISP, ZENITH } from "./art/sky.ts";
import type { Layer } from "./placement.ts";
import { HORIZON_Y, TOP_Y } from "./perspective.ts";
import { HARBOUR_SKY_LIFE } from "./weather.ts";

/** The sky, the water and the hills, which are too far off to differ from one place to another. `sunset` lowers the sky, in px. */
export const harbourHorizon = (sunset: number): Layer[] => [
  { piece: ZENITH, parallax: 0, x: 0, lift: HORIZON_Y - TOP_Y - sunset, look: "sky" },
  { piece: skyWithHills(sunset), parallax: 0, x: 0, look: "sky" },
  { piece: WISP, parallax: 0.01, x: 21_000, lift: 112 - sunset, look: "flat", animate: drift },
  { piece: HARBOUR_WATER, parallax: 0, x: 0, look: "water" },
  { particles: HARBOUR_SKY_LIFE },
  {
    piece: range(460, [
      [-130, 90, 92],
      [-20, 62, 124],
      [110, 110, 58],
    ]),
    parallax: 0.06,
    x: -3900,
    look: "flat",
    isDecoration: true,
  },
  {
    piece: range(320, [
      [-60, 90, 50],
      [60, 66, 104],
    ]),
    parallax: 0.06,
    x: 9400,
    look: "flat",
    isDecoration: true,
  },
];
