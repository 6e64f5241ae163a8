import {
  around,
  fadeOutward,
  flat,
  INK,
  line,
  oval,
  shape,
  solid,
  spike,
  star,
  WHITE,
} from "../../../../client/render/look-api.ts";

const WARD = "#ffe36e";
const hexagon = (radius: number): string => star(3, radius, radius);

/** The radius of a ward that is up, in px. */
export const WARD_RADIUS = 42;

const BLADE = "M47 -7 C56 10 50 34 27 50 Q38 35 39 27 L35 25 L41 20 L36 16 L42 12 L37 7 L40 -3 L36 -12 Z";

export const SOFT_SHADOW = shape(fadeOutward(oval(0, 0, 16), 16, 1, 1, 0.9, 0));

/** Every affix shows above the head, where a crowd cannot hide it. */
export const AFFIX_ART = {
  /** A Rending chaser's saw-toothed scythe, about its shoulder. */
  scythe: shape(
    solid("M-10 -1.8 L44 -1.8 L44 1.8 L-10 1.8 Z", "#5a2a4c", 1),
    line(BLADE, 6.5, "#ff3fb4"),
    solid(BLADE, "#f4f0fa", 1.5),
  ),
  /** A Warded chaser's sigil, which is empty while the ward is down. */
  sigil: shape(line(hexagon(9), 6, INK), flat(hexagon(9), INK), line(hexagon(9), 2.6, WARD)),
  sigilHeart: shape(flat(hexagon(8), WARD), flat(hexagon(4), WHITE)),
  ward: shape(
    flat(hexagon(WARD_RADIUS), "#ffe36e1c"),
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
  /** A seed that lingers, 24 px in radius. */
  burr: shape(
    line(star(9, 24, 15), 3.5, INK),
    flat(star(9, 24, 15)),
    flat(star(9, 17.5, 12), INK),
    flat(around(3, (x, y, degrees) => spike(x, y, degrees, 8, 3), 1)),
  ),
} as const;
