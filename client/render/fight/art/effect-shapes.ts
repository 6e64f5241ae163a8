import { ABILITIES, type AbilityId } from "../../../../shared/protocol/growth.ts";
import { GLYPHS } from "../../../ui/growth/glyphs.ts";
import { around, box, oval, spike, star } from "./paths.ts";
import { fadeAlong, fadeOutward, flat, INK, line, shape, solid, WHITE, type Shape } from "./shape.ts";
import { inked, inkedLine } from "./shapes.ts";

/** What only the ground plane and growth need. Whatever has a heading points right. */
export const EFFECT_SHAPES = {
  /** Half a turn about the origin, `LARGE` in radius. It is thickest where it ends, below. */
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
  blade: shape(
    solid(
      around(3, (x, y, degrees) => spike(x, y, degrees + 35, 22, 7), 4),
      WHITE,
      2,
    ),
    flat(oval(0, 0, 3), INK),
  ),
  /** Stands on the origin. */
  flower: shape(
    solid("M0 0 Q-20 0 -22 -10 Q-8 -12 0 -2 Q8 -12 22 -10 Q20 0 0 0 Z", "#3fae72", 1.5),
    solid("M0 -4 Q-20 -8 -19 -27 Q-6 -24 0 -12 Q6 -24 19 -27 Q20 -8 0 -4 Z", "#ff8fb4", 2),
    solid("M0 -4 Q-15 -20 0 -37 Q15 -20 0 -4 Z", "#ffe3ec", 2),
  ),
  drop: inked("M0 -7 Q7 2 4 5 Q0 8 -4 5 Q-7 2 0 -7 Z"),
  flake: inkedLine("M0 -7 L0 7 M-6 -3.5 L6 3.5 M-6 3.5 L6 -3.5", 1.6),
  feather: inked("M10 0 Q0 -7 -10 -2 L-6 0 L-10 2 Q0 7 10 0 Z"),
  note: inked("M1 -9 L8 -6 L8 -3 L3 -4.5 L3 5 C3 10 -6 10 -6 5 C-6 2 -2 1 1 2 Z"),
  gust: inkedLine("M-13 2 L5 2 C13 2 11 -7 5 -4", 2),
  zigzag: inked("M10 0 L-1 -1 L1 -6 L-10 0 L1 1 L-1 6 Z"),
} as const;

/** The icons are drawn on a square of this side. */
const GRID = 24;

function emblem(id: AbilityId): Shape {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.translate(-GRID / 2, -GRID / 2);
    for (const coat of [line("", 5.4, INK), line("", 2.2)]) coat.paint(context, new Path2D(GLYPHS[id]));
  };
  const half = GRID / 2 + 3;
  return { left: -half, right: half, top: -half, bottom: half, steps: [{ path: "", spread: 0, paint }] };
}

/** Each ability's icon, as on its card, so that a player can tell which of them has fired. */
export const EMBLEMS = Object.fromEntries(ABILITIES.map((id) => [id, emblem(id)])) as Record<AbilityId, Shape>;
