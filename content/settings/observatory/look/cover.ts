import { box, flat, line, oval, paired } from "../../../../client/render/look-api.ts";
import { coverBlock, coverCoping, type CoverArt } from "../../../../client/render/setting-api.ts";

const CRESCENT = "M4 -46 C-24 -46 -24 -10 4 -10 C-10 -18 -10 -38 4 -46 Z";
const DIAL = `${oval(0, -28, 24, 20)} ${oval(0, -28, 13, 10)} M-24 -28 L24 -28 M0 -48 L0 -8`;
const CORNERS = paired(`${box(27, -56, 38, -46)} ${box(27, 24, 38, 34)}`);
const SPINES = [-30, -18, -6, 6, 18].map((x) => box(x, 8, x + 9, 32)).join(" ");
const RULE = [-48, -36, -24, -12].map((y) => `M-36 ${y} L-24 ${y} M36 ${y} L24 ${y}`).join(" ");
const ICICLES = "M-36 2 L-30 22 L-24 2 M-14 2 L-10 14 L-6 2 M12 2 L19 26 L26 2 Z";

interface Colours {
  readonly top: string;
  readonly front: string;
  readonly metal: string;
  readonly stone: string;
  readonly stoneFront: string;
}

function cases({ top, front, metal, stone, stoneFront }: Colours, ice: string): CoverArt["past"] {
  const rule = [line(RULE, 2.4, metal), line("M0 -54 L0 0", 3, metal)];
  const frost = flat(ICICLES, ice);
  return {
    crate: coverBlock(
      top,
      front,
      metal,
      flat(`${CRESCENT} ${oval(14, -28, 3)}`, metal),
      flat(CORNERS, metal),
      flat(box(-5, 6, 5, 18), metal),
      frost,
    ),
    stone: coverBlock(stone, stoneFront, metal, line(DIAL, 2.6, front), line("M-30 20 L30 20", 4, metal), frost),
    wall: coverBlock(top, front, metal, ...rule, flat(SPINES, stoneFront), frost),
    coping: coverCoping(top, metal, ...rule, line("M0 0 L0 38", 3, metal)),
  };
}

/** Instrument cases, dials and bookcases, in verdigris and brass. The Future's are iced over. */
export const INSTRUMENT_CASES: CoverArt = {
  past: cases({ top: "#3f9480", front: "#22564c", metal: "#e6c470", stone: "#c49c4c", stoneFront: "#7a5c2c" }, "#0000"),
  future: cases(
    { top: "#7c8cb8", front: "#3c4468", metal: "#dce8ff", stone: "#a8b4d4", stoneFront: "#5c668c" },
    "#c4dcff",
  ),
};
