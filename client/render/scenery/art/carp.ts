import { mixColours } from "../../palette.ts";
import { oval, svg } from "../../paths.ts";
import type { SceneryArt } from "../painter.ts";

const BODY = "M74 2C66 -16 36 -24 8 -17C-16 -11 -30 4 -52 -2C-36 14 -14 9 10 15C36 22 66 18 74 2Z";
const FINS = [
  "M-48 0C-60 -4 -66 -22 -92 -24C-78 -14 -80 -6 -70 1C-82 6 -84 16 -98 22C-72 24 -62 8 -48 0Z",
  "M34 -19C24 -32 4 -32 -14 -26C-6 -22 -4 -17 -4 -13Z",
  "M44 15C40 30 24 36 10 35C20 29 24 22 25 16Z",
  "M-4 11C-8 21 -18 24 -28 23C-22 19 -20 14 -19 9Z",
];

/** A carp over the roofs: a paper kite in the Past, and a hologram in the Future. */
export const CARP: SceneryArt = {
  width: 220,
  height: 44,
  below: 150,
  paint(painter) {
    const { tone, future } = painter;
    const body = new Path2D(BODY);
    const trim = future ? 0xf07ad8 : mixColours(tone.light, tone.cloth, 0.35);
    const draw = (part: Path2D, colour: number): void => {
      painter.fill(part, colour, future ? 0.2 : 0.95);
      if (future) painter.neon(part, 0.8, colour, 0.6);
      else painter.stroke(part, 0.8, tone.rim);
    };
    if (!future) painter.stroke(svg`M72 4Q78 90 30 150`, 0.6, painter.fading(0, 150, tone.shadow));
    for (const fin of FINS) draw(new Path2D(fin), future ? tone.light : mixColours(tone.cloth, tone.shadow, 0.5));
    draw(body, future ? trim : mixColours(tone.cloth, tone.shadow, 0.85));
    painter.within(body, () => {
      for (let column = 0; column < 9; column++)
        for (let y = -24 + (column % 2) * 4; y < 22; y += 8)
          painter.stroke(svg`M${38 - column * 9} ${y}q-7 4 0 8`, 0.7, trim, 0.55);
      painter.stroke(svg`M50 -18Q38 0 50 18`, 1.4, trim, 0.8);
    });
    painter.fill(oval(59, -3, 4), future ? tone.light : trim, 0.9);
    painter.fill(oval(59.5, -3, 1.9), tone.shadow);
  },
};
