import { box, oval, spike, star } from "./paths.ts";
import { fadeAlong, fadeOutward, flat, INK, line, shape, WHITE, type Shape } from "./shape.ts";

/** Shapes that are drawn at a given size are this many px long, or in radius. Scale one by that size over this. */
export const UNIT = 32;
/** The same for large shapes, which would be blurred if they were baked small. */
export const LARGE = 100;

/** A white shape with a dark outline, so that it shows against any backdrop. */
export const inked = (path: string): Shape => shape(line(path, 3, INK), flat(path));
export const inkedLine = (path: string, width: number): Shape => shape(line(path, width + 2.5, INK), line(path, width));

/** By seat: a disc, a triangle, a square and a diamond. */
export const BADGES = [
  inked(oval(0, 0, 5)),
  inked("M0 -5.5 L6 4.5 L-6 4.5 Z"),
  inked(box(-4.5, -4.5, 4.5, 4.5)),
  inked(star(2, 6.2, 6.2)),
] as const;

export const SHAPES = {
  /** From the origin to the right, and centred on its height. */
  bar: shape(flat(box(0, -UNIT / 2, UNIT, UNIT / 2))),
  /** A bar baked small, so that its edges stay smooth when it is turned. */
  strip: shape(flat(box(0, -3, 8, 3))),
  /** Stands on the origin, and fades upward. */
  curtain: shape(fadeAlong(box(0, -UNIT, UNIT, 0), [0, 0, 0, -UNIT], 1, 0.45, 0.15, 0)),
  /** Brightest at the origin, and fades to the left. */
  streak: shape(fadeAlong(spike(0, 0, 180, UNIT, UNIT / 2), [0, 0, -UNIT, 0], 1, 0)),
  wall: shape(fadeAlong(box(0, -UNIT, UNIT, 0), [0, 0, 0, -UNIT], 1, 1, 0.8, 0.5, 0)),
  /** Round-ended, from the origin to 8 px right of it, and 6 px wide. */
  capsule: shape(line("M0 0 L8 0", 6)),

  glow: shape(fadeOutward(oval(0, 0, UNIT), UNIT, 1, 0.55, 0.22, 0.06, 0)),
  disc: shape(flat(oval(0, 0, UNIT))),
  ring: shape(line(oval(0, 0, UNIT), 3)),
  footRing: shape(line(oval(0, 0, UNIT, UNIT / 4), 2.2)),
  beatRing: shape(line(oval(0, 0, LARGE, LARGE / 4), 4.5)),
  shock: shape(fadeOutward(oval(0, 0, LARGE), LARGE, 0, 0, 0, 0, 0, 0.08, 0.25, 0.7), line(oval(0, 0, LARGE - 1), 2)),
  /** The upper half of a shock. */
  dome: shape(
    fadeOutward(
      "M-100 0 C-100 -55.2 -55.2 -100 0 -100 C55.2 -100 100 -55.2 100 0 Z",
      LARGE,
      0,
      0,
      0,
      0,
      0.05,
      0.2,
      0.65,
    ),
    line("M-99 0 C-99 -54.7 -54.7 -99 0 -99 C54.7 -99 99 -54.7 99 0", 2),
  ),
  /** The trail of a swing about the origin. It comes from above, and ends level with the origin, `LARGE` ahead. */
  ribbon: shape(
    fadeAlong(
      "M-34 -94 C34 -114 100 -70 100 -4 Q100 18 88 34 C84 -30 46 -86 -34 -94 Z",
      [-34, -94, 90, -10],
      0,
      0.85,
      1,
    ),
  ),
  ribbonEdge: shape(flat("M0 -99.5 C56 -98 100 -58 100 -4 Q100 18 88 34 C102 -30 66 -90 0 -99.5 Z")),
  /** Its point is at the origin, and it trails `LARGE` to the left. */
  lance: shape(fadeAlong("M0 0 L-22 -14 L-20 -7 L-100 -2 L-100 2 L-20 7 L-22 14 Z", [0, 0, -LARGE, 0], 1, 0.9, 0)),
  /** Stands on the origin, `LARGE` high. */
  jet: shape(flat("M-11 -8 C-10 -50 2 -86 26 -100 C12 -70 7 -40 10 -8 C10 4 -11 4 -11 -8 Z")),
  /** Widens from the origin, `LARGE` to the right. */
  ray: shape(fadeAlong("M0 0 L100 -9 L100 9 Z", [0, 0, LARGE, 0], 1, 0.8, 0)),
  /** A cut through the origin, `UNIT` each way. */
  slash: shape(flat("M-32 0 Q0 -5 32 0 Q0 5 -32 0 Z")),
  spark: shape(flat("M8 0 L2 -2 L-16 0 L2 2 Z")),
  burst: shape(flat(star(7, UNIT, UNIT * 0.36))),
  glint: shape(flat(star(4, UNIT, UNIT * 0.14))),
  shard: inked("M-5 -4 L7 -1 L-2 6 Z"),
  puff: shape(flat(oval(-4, 1, 6)), flat(oval(2, -3, 7)), flat(oval(6, 2, 5))),
  swallowtail: inked("M-1 -3 L13 -6 L8 0 L13 6 L-1 3 Z"),
  link: shape(line(oval(0, 0, 3.4, 2.2), 3.2, INK), line(oval(0, 0, 3.4, 2.2), 1.4)),
  linkEdgeOn: inkedLine("M-2.6 0 L2.6 0", 1.6),
  /** These point right. */
  chevron: inkedLine("M-3 -7 L4 0 L-3 7", 3),
  pointer: inked("M5 0 L-4 -7 L-2 0 L-4 7 Z"),
  /** Stands on the origin, `LARGE` high. */
  stake: inked("M0 4 L-4 -6 L0 -100 L4 -6 Z"),

  thorn: inked(spike(0, 0, 0, 14, 5)),
  alert: inked("M-4.5 -24 L4.5 -24 L2.2 -8 L-2.2 -8 Z M0 -5 L3.4 -1.5 L0 2 L-3.4 -1.5 Z"),
  shield: shape(
    line("M0 -8 L7 -5 Q7 5 0 9 Q-7 5 -7 -5 Z", 3, INK),
    flat("M0 -8 L7 -5 Q7 5 0 9 Q-7 5 -7 -5 Z", WHITE),
    flat("M0 -6 L5 -4 Q5 3 0 6.6 Z", "#0005"),
  ),
  cross: inked(
    "M-2.5 -7 L2.5 -7 L2.5 -2.5 L7 -2.5 L7 2.5 L2.5 2.5 L2.5 7 L-2.5 7 L-2.5 2.5 L-7 2.5 L-7 -2.5 L-2.5 -2.5 Z",
  ),
} as const;
