import { box, flat, line, oval, paired } from "../../../../client/render/look-api.ts";
import { coverBlock, coverCoping, type CoverArt } from "../../../../client/render/setting-api.ts";

const INGOTS = [-52, -34, -16].map((y) => `M-33 ${y + 14} L-28 ${y} L28 ${y} L33 ${y + 14} Z`).join(" ");
const INGOT_ENDS = [-35, -11, 13].flatMap((x) => [7, 22].map((y) => box(x, y, x + 22, y + 12))).join(" ");
const COURSES = "M-38 -38 L38 -38 M-38 -19 L38 -19 M-38 1 L38 1 M-12 -56 L-12 -38 M14 -38 L14 -19 M-16 -19 L-16 1";
const RIVETS = paired([-50, -28, -6].map((y) => oval(32, y, 2.2)).join(" "));
const VENTS = [-42, -32, -22, -12].map((y) => `M-20 ${y} L20 ${y}`).join(" ");

const FIREBRICK = [line(COURSES, 2, "#4a2018"), flat(paired(box(27, -57, 38, 2)), "#3a343c"), flat(RIVETS, "#c8a888")];
const BULKHEAD = [flat(box(-28, -50, 28, -4), "#8ea69c"), line(VENTS, 3, "#2a3c36")];

/** Ingots, an anvil's block and firebrick in the Past. Drums of acid, a cabinet and a bulkhead in the Future. */
export const STOCK: CoverArt = {
  past: {
    crate: coverBlock(
      "#3c3438",
      "#2a2428",
      "#c09070",
      flat(INGOTS, "#9c9498"),
      flat(INGOT_ENDS, "#6e666c"),
      flat(box(-11, 7, 11, 19), "#e8702a"),
    ),
    stone: coverBlock(
      "#6e6468",
      "#3c3438",
      "#c8b0a0",
      flat("M-33 -46 L30 -46 L30 -34 Q12 -32 12 -20 L22 -8 L-18 -8 L-8 -20 Q-8 -34 -33 -46 Z", "#241e22"),
      line("M-28 -45 L29 -45", 2.4, "#e89050"),
      line("M-38 12 L38 12 M-38 28 L38 28", 4, "#8a6238"),
    ),
    wall: coverBlock("#9a5438", "#5e2e22", "#d89868", ...FIREBRICK, line("M-38 20 L38 20 M0 3 L0 20", 2, "#2e1410")),
    coping: coverCoping("#9a5438", "#d89868", ...FIREBRICK),
  },
  future: {
    crate: coverBlock(
      "#a8beb4",
      "#566c64",
      "#e4f4ea",
      flat(paired(oval(18, -28, 15, 20)), "#2a3c36"),
      flat(paired(`${oval(18, -28, 10, 14)} ${box(8, 10, 28, 28)}`), "#8cd832"),
    ),
    stone: coverBlock(
      "#b8ccc2",
      "#62786f",
      "#e4f4ea",
      flat(box(-29, -48, 29, -8), "#16261e"),
      line("M-24 -26 L-12 -26 L-6 -42 L2 -14 L8 -26 L24 -26", 2.4, "#9ce832"),
      line("M-28 12 L28 12 M-28 20 L28 20 M-28 28 L28 28", 2.6, "#2a3c36"),
    ),
    wall: coverBlock("#b8ccc2", "#62786f", "#e4f4ea", ...BULKHEAD, line("M-36 16 L36 16", 5, "#9ce832")),
    coping: coverCoping("#b8ccc2", "#e4f4ea", ...BULKHEAD, line("M-33 -54 L-33 38 M33 -54 L33 38", 3, "#6ab82a")),
  },
};
