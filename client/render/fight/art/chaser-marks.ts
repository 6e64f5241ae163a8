import { around, oval, spike, star } from "./paths.ts";
import { fadeOutward, flat, INK, line, shape, solid, WHITE } from "./shape.ts";

const WARD = "#ffe36e";
const hexagon = (radius: number): string => star(3, radius, radius);

/** The radius of a ward that is up, in px. */
export const WARD_RADIUS = 42;

const BLADE = "M36 -4 C52 2 52 30 30 46 L33 35 L27 34 L34 26 L28 23 L35 17 L29 12 L34 6 Z";

/** Every affix stands above the head, where a crowd cannot hide it. */
export const CHASER_MARKS = {
  /** A Rending chaser's saw-toothed scythe, about its shoulder. */
  scythe: shape(
    solid("M-6 -1.8 L42 -1.8 L42 1.8 L-6 1.8 Z", "#efe6f5", 1),
    solid(BLADE, "#ff4fc4", 2),
    line("M40 1 C48 10 47 28 35 40", 2, WHITE),
  ),
  /** A Warded chaser's sigil, which is empty while the ward is down. */
  sigil: shape(line(hexagon(9), 6, INK), flat(hexagon(9), INK), line(hexagon(9), 2.6, WARD)),
  sigilHeart: shape(flat(hexagon(8), WARD), flat(hexagon(4), WHITE)),
  ward: shape(
    flat(hexagon(WARD_RADIUS), "#ffe36e2e"),
    line(hexagon(WARD_RADIUS), 4.6, "#120c1c90"),
    line(hexagon(WARD_RADIUS), 2.2, WARD),
    line("M-28 -14 L-28 -17 L-14 -25", 2.2, WHITE),
  ),
  /** A Sowing chaser's stalk of burrs, rooted at its origin. */
  stalk: shape(
    line("M0 0 Q-9 -18 -4 -36 M-5 -16 Q-14 -20 -18 -28 M-5 -20 Q6 -22 10 -30", 5, INK),
    line("M0 0 Q-9 -18 -4 -36 M-5 -16 Q-14 -20 -18 -28 M-5 -20 Q6 -22 10 -30", 2, "#e9d8ff"),
    ...(
      [
        [-19, -31],
        [11, -33],
        [-4, -42],
      ] as const
    ).flatMap(([x, y]) => [solid(oval(x, y, 6.5), "#b46bff", 1.5), flat(oval(x, y, 2.6), WHITE)]),
  ),
  crown: shape(solid("M-17 0 L-22 -22 L-10 -12 L0 -28 L10 -12 L22 -22 L17 0 Q0 5 -17 0 Z", "#ffc933", 3)),
  /** Stands on the origin. */
  ice: shape(
    flat("M-28 4 L-33 -40 L-14 -74 L17 -70 L32 -36 L27 4 L0 10 Z", "#a8e4ff88"),
    line("M-28 4 L-33 -40 L-14 -74 L17 -70 L32 -36 L27 4 L0 10 Z M-14 -74 L-6 -42 L32 -36 M-6 -42 L0 10", 1.8, WHITE),
  ),
  frost: shape(
    solid(
      "M-24 4 L-27 -13 L-17 -4 L-12 -19 L-5 -3 L2 -12 L7 -3 L15 -20 L18 -4 L27 -11 L23 4 Q0 10 -24 4 Z",
      "#b8ecff",
      2,
    ),
  ),
  shadow: shape(fadeOutward(oval(0, 0, 16), 16, 1, 1, 0.9, 0)),
  /** A seed that lingers, 24 px in radius. */
  burr: shape(
    line(star(9, 24, 15), 3.5, INK),
    flat(star(9, 24, 15)),
    flat(oval(0, 0, 11.5), INK),
    flat(around(3, (x, y, degrees) => spike(x, y, degrees, 8, 3), 1)),
  ),
} as const;
