import { box, oval, star } from "./paths.ts";
import { fadeAlong, fadeOutward, flat, INK, line, shape, solid } from "./shape.ts";
import { inked, inkedLine } from "./shapes.ts";

const ICE = "M-25 5 L-33 -30 L-21 -20 L-17 -44 L-7 -19 L3 -28 L10 -17 L22 -47 L25 -19 L34 -27 L25 5 Q0 12 -25 5 Z";

/** Shapes for the top view and for abilities. Any that has a heading points right. */
export const EFFECT_SHAPES = {
  /** A strike's trail: half a turn about the origin, `LARGE` in radius. It is thickest at its lower end. */
  sweep: shape(
    fadeAlong(
      "M0 -100 C55 -100 100 -55 100 0 C100 55 55 100 0 100 Q52 72 64 26 C76 -30 52 -84 0 -100 Z",
      [0, -100, 0, 100],
      0.1,
      0.8,
      1,
    ),
    line("M38 -91 C74 -76 99 -42 99 0 C99 50 62 92 14 98", 2.5),
  ),
  /** `UNIT` in radius. */
  bubble: shape(fadeOutward(oval(0, 0, 32), 32, 0, 0, 0, 0.1, 0.5), line(oval(0, 0, 32), 1)),
  /** From the origin, `LARGE` to the right, and baked thin so that its edges stay smooth when it is turned. */
  rule: shape(flat(box(0, -2, 100, 2))),
  hexagon: inkedLine(star(3, 32, 32), 1.8),
  past: inked(`M-10 3 C-10 -10 10 -10 10 3 Z M-16 6 L16 6 L16 9 L-16 9 Z M-9 12 L9 12 L9 15 L-9 15 Z`),
  future: shape(...inked(oval(0, 2, 8)).steps, ...inkedLine("M-9 1 C-30 16 -2 13 8 6 C22 -3 22 -9 7 -4", 2).steps),
  coin: shape(solid(oval(0, 0, 6), "#ffcf3d", 1.6), flat(star(2, 2.8, 2.8), INK)),
  /** These two stand on the origin. */
  ice: shape(flat(ICE, "#8fd8ff80"), line(`${ICE} M-17 -44 L-13 7 M22 -47 L14 7`, 1.4, "#e4f7ff")),
  frost: shape(
    flat("M-22 4 L-24 -7 L-16 -1 L-11 -10 L-5 0 L2 -6 L7 0 L14 -11 L17 -1 L24 -6 L21 4 Q0 9 -22 4 Z", "#b8ecffc0"),
  ),
  crystal: shape(
    solid("M0 -17 L9 -5 L6 9 L0 15 L-6 9 L-9 -5 Z", "#3fe0a0", 3),
    flat("M0 -17 L3 -4 L0 15 L-4 -4 Z", "#e2fff2"),
  ),
  drop: inked("M0 -7 Q7 2 4 5 Q0 8 -4 5 Q-7 2 0 -7 Z"),
  flake: inkedLine("M0 -7 L0 7 M-6 -3.5 L6 3.5 M-6 3.5 L6 -3.5", 1.6),
  feather: inked("M10 0 Q0 -7 -10 -2 L-6 0 L-10 2 Q0 7 10 0 Z"),
  note: inked("M1 -9 L8 -6 L8 -3 L3 -4.5 L3 5 C3 10 -6 10 -6 5 C-6 2 -2 1 1 2 Z"),
  gust: inkedLine("M-13 2 L5 2 C13 2 11 -7 5 -4", 2),
  zigzag: inked("M10 0 L-1 -1 L1 -6 L-10 0 L1 1 L-1 6 Z"),
} as const;
