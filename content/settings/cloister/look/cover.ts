import { box, flat, line, oval } from "../../../../client/render/look-api.ts";
import { coverBlock, coverCoping, type CoverArt } from "../../../../client/render/setting-api.ts";

const TILES = [-30, -18, -6, 6, 18, 30].map((x) => `M${x} -54 L${x} -2`).join(" ");
const SHELVES = [9, 18, 27].map((y) => box(-32, y, 32, y + 6)).join(" ");
const LAMPS = [9, 18, 27].flatMap((y) => [-28, y - 24, 22].map((x) => box(x, y + 2, x + 6, y + 4))).join(" ");

const ROOF = [line(TILES, 5, "#5e7a62"), line("M-38 -28 L38 -28", 6, "#b8a468")];
const FANS = [flat(oval(0, -28, 22, 19), "#1c1230"), line(`${oval(0, -28, 13, 11)} M-22 -28 L22 -28`, 2, "#c090ff")];

const plaster = coverBlock(
  ...(["#34483c", "#d0c4a0", "#9cb490"] as const),
  ...ROOF,
  flat(oval(0, 19, 12), "#8a2c20"),
  line("M-12 19 L12 19 M0 7 L0 31", 2, "#d0c4a0"),
);
const rack = coverBlock("#6450a0", "#3a2a68", "#c8b0ff", ...FANS, flat(SHELVES, "#140c26"), flat(LAMPS, "#e0c8ff"));

/** Plastered walls under green tiles in the Past, and racks in the Future. */
export const SCREENS: CoverArt = {
  past: { crate: plaster, stone: plaster, wall: plaster, coping: coverCoping("#34483c", "#9cb490", ...ROOF) },
  future: { crate: rack, stone: rack, wall: rack, coping: coverCoping("#6450a0", "#c8b0ff", ...FANS) },
};
