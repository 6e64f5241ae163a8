import type { Phase } from "../../../../shared/protocol/names.ts";
import { box, oval, paired, type Path } from "./paths.ts";
import { flat, INK, line, shape, solid, type DrawStep, type Shape } from "./shape.ts";

/** A block is drawn for a square of this side, about its middle, in px. */
export const BLOCK = 80;
/**
 * A block's top reaches this far behind its square. That is no further than a hero's feet can come, so it never hides
 * them.
 */
export const BLOCK_RISE = 18;

const HALF = BLOCK / 2;
const BACK = -HALF - BLOCK_RISE;
/** The y at which a block's top meets its front. */
const TOP_EDGE = 2;

const rows = (...ys: readonly number[]): Path => ys.map((y) => `M-38 ${y} L38 ${y}`).join(" ");
const studs = (x: number, ...ys: readonly number[]): Path => paired(ys.map((y) => oval(x, y, 1.7)).join(" "));

export const coverBlock = (top: string, front: string, edge: string, ...details: readonly DrawStep[]): Shape =>
  shape(
    flat(box(-HALF, BACK, HALF, TOP_EDGE), top),
    flat(box(-HALF, TOP_EDGE, HALF, HALF), front),
    ...details,
    flat(box(-HALF, HALF - 7, HALF, HALF), "#120c1c50"),
    line(box(2.5 - HALF, BACK + 2.5, HALF - 2.5, TOP_EDGE - 1), 1.8, edge),
    line(box(1 - HALF, BACK + 1, HALF - 1, HALF - 1), 2, INK),
  );

/** The top of a wall that goes on toward the viewer, and so shows no front. */
export const coverCoping = (top: string, edge: string, ...details: readonly DrawStep[]): Shape =>
  shape(
    flat(box(-HALF, BACK, HALF, HALF), top),
    ...details,
    line("M-37.5 39 L-37.5 -55.5 L37.5 -55.5 L37.5 39", 1.8, edge),
    line("M-39 39 L-39 -57 L39 -57 L39 39", 2, INK),
  );

const ANCHOR = `M0 -38 L0 -15 M-7 -33 L7 -33 M-12 -24 Q-10 -15 0 -15 Q10 -15 12 -24 ${oval(0, -41, 3)}`;
const WAVES = [-36, -12, 12].map((x) => `M${x} 28 Q${x + 4} 10 ${x + 17} 14 Q${x + 9} 20 ${x + 24} 28`).join(" ");
const BRACE = "M-30 10 L30 32 M30 10 L-30 32";
const FRET = "M-24 -12 L-24 -44 L24 -44 L24 -12 L-12 -12 L-12 -34 L12 -34 L12 -22 L-2 -22";

/** A square of cover in each era. Long cover is `wall`, with `coping` where it goes on toward the viewer. */
export type CoverArt = Readonly<Record<Phase, Readonly<Record<"crate" | "stone" | "wall" | "coping", Shape>>>>;

export const COVER: CoverArt = {
  past: {
    crate: coverBlock(
      ...(["#a87848", "#6b4429", "#d9ac72"] as const),
      line(rows(-43, -28, -13), 1.3, "#5a3820"),
      line(ANCHOR, 2.6, "#4a2a1a"),
      line(BRACE, 8, "#3d2416"),
      line(`${BRACE} ${box(-35, 7, 35, 35)}`, 5.5, "#8a5a34"),
      flat(paired(box(27, BACK, 35, HALF)), "#3b3448"),
      flat(studs(31, -50, -28, -6, 10, 30), "#d9c9a8"),
    ),
    stone: coverBlock(
      ...(["#9a8c80", "#5e524f", "#d2c2ab"] as const),
      line(FRET, 3.4, "#6f625c"),
      line("M-38 21 L38 21 M-12 3 L-12 21 M16 21 L16 38 M38 -48 L30 -42 L32 -34", 1.5, "#332a30"),
      line(oval(12, 15, 6), 4.6, INK),
      line(oval(12, 15, 6), 2.2, "#c79a4a"),
      flat("M-39 39 L-39 24 Q-30 22 -27 30 Q-18 28 -14 39 Z", "#4f6a44"),
    ),
    wall: coverBlock(
      ...(["#8d8780", "#544e55", "#c9c0b0"] as const),
      line(`${rows(-38, -19)} M-10 -56 L-10 -38 M16 -38 L16 -19 M-18 -19 L-18 0`, 1.5, "#5a5458"),
      flat("M-8 -55 L37 -55 L37 -40 L-8 -40 Z M-37 -17 L-20 -17 L-20 -1 L-37 -1 Z", "#9d968b"),
      flat(box(-HALF, TOP_EDGE, HALF, 8), "#7c3030"),
      line(WAVES, 2.4, "#a79f98"),
    ),
    coping: coverCoping(
      "#8d8780",
      "#c9c0b0",
      flat("M-37 -37 L15 -37 L15 -20 L-37 -20 Z M6 2 L37 2 L37 21 L6 21 Z", "#9d968b"),
      line(`${rows(-38, -19, 1)} M-10 -56 L-10 -38 M16 -38 L16 -19 M-18 -19 L-18 1 M5 1 L5 22`, 1.5, "#5a5458"),
    ),
  },
  future: {
    crate: coverBlock(
      ...(["#7089b8", "#37457a", "#c0d4f8"] as const),
      line([-24, -12, 0, 12, 24].map((x) => `M${x} 9 L${x} 33`).join(" "), 3, "#1b2246"),
      flat(box(-22, -48, 22, -8), "#2b3762"),
      line(ANCHOR, 2.4, "#6ff0e6"),
      flat(paired(`${box(28, BACK, HALF, -46)} ${box(30, -8, HALF, 12)} ${box(30, 30, HALF, HALF)}`), "#a9b6d0"),
    ),
    stone: coverBlock(
      ...(["#3f8fa8", "#1f4f72", "#c9fff9"] as const),
      flat("M-38 -20 L-4 -56 L12 -56 L-38 -4 Z M-14 0 L38 -54 L38 -46 L-6 0 Z", "#ffffff2c"),
      line(FRET, 2, "#9ff5ee"),
      flat("M-26 38 L-4 4 L8 4 L-14 38 Z", "#ffffff20"),
      flat(paired(box(34, TOP_EDGE, HALF, HALF)), "#8c9cc0"),
    ),
    wall: coverBlock(
      ...(["#74819f", "#343c62", "#c4d2f0"] as const),
      flat(box(-28, -46, 28, -10), "#566184"),
      line("M-20 -37 L20 -37 M-20 -28 L20 -28 M-20 -19 L20 -19", 2.4, "#293056"),
      flat(studs(33, -50, -6), "#c9d6f0"),
      line(WAVES, 2.2, "#3fe6dc"),
    ),
    coping: coverCoping(
      "#74819f",
      "#c4d2f0",
      flat(box(-28, -46, 28, 10), "#566184"),
      line([-37, -28, -19, -10, -1].map((y) => `M-20 ${y} L20 ${y}`).join(" "), 2.4, "#293056"),
      flat(studs(33, -50, 14), "#c9d6f0"),
    ),
  },
};

/** A block that has fallen in, with embers in its cracks. */
export const RUBBLE = shape(
  flat("M-42 40 L-44 -30 L-22 -48 L16 -50 L42 -34 L44 40 Z", "#1c1214"),
  line("M-30 -20 L-8 -8 L-14 16 L10 30 M-8 -8 L22 -18 L34 6", 5, "#e8702a"),
  solid("M-42 -22 L-34 -48 L-6 -54 L-2 -24 L-18 -16 Z", "#6b5a54", 5),
  solid("M6 -44 L38 -40 L43 -18 L14 -24 Z", "#7d4a38", 4),
  solid("M-44 6 L-36 -12 L-16 -4 L-20 22 L-40 26 Z", "#7d4a38", 4),
  solid("M-4 0 L20 -12 L30 10 L14 24 L-6 16 Z", "#8a7870", 5),
  solid("M-30 40 L-22 26 L2 32 L4 41 Z M22 40 L26 20 L43 16 L44 40 Z", "#5a4c4a", 3),
);
