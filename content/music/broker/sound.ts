import type { Theme } from "../../../client/audio/score/theme.ts";
import { FUTURE, PAST } from "./arrangements.ts";

/** "Compound Interest": a tango in B minor. It borrows the market's opening figure, and each section asks a higher price for it. */
export default {
  scale: "B C# D E F# G A A#",
  arrangements: { past: PAST, future: FUTURE },
  sections: [
    {
      name: "Principal",
      intensity: "mid",
      bass: "0--. ..2. 3-.. 2-..",
      bars: [
        ["Bm", " F#4 B4  D5  F#5 .   .   B5  -  "],
        ["Bm", " A#5 B5  F#5 -   .   G5  F#5 -  "],
        ["Em", " G4  B4  E5  G5  .   .   B5  -  "],
        ["F#", " A#5 -   -   G5  F#5 -   .   .  "],
        ["G", "  B4  D5  G5  B5  .   .   D6  -  "],
        ["Em", " C#6 B5  G5  -   .   F#5 E5  -  "],
        ["F#", " C#5 E5  D5  C#5 A#4 -   F#5 -  "],
        ["Bm", " B4  -   -   -   .   .   F#4 -  "],
      ],
    },
    {
      name: "Interest",
      intensity: "boss",
      bass: "0-.. ..0. 2-.. 3-2. | 0-.. ..0. 2-.. 1-0.",
      bars: [
        ["Em", " G5  -   -   F#5 E5  -   B5  -  "],
        ["A", "  A5  -   -   G5  E5  -   C#5 -  "],
        ["D", "  F#5 -   -   E5  D5  -   A5  -  "],
        ["G", "  G5  -   -   F#5 D5  -   B4  -  "],
        ["Em", " E5  F#5 G5  B5  .   G5  E6  -  "],
        ["Bm", " D6  -   C#6 B5  .   F#5 B5  -  "],
        ["F#", " A#5 -   C#6 -   A#5 G5  F#5 -  "],
        ["F#", " F#5 .   F#5 .   .   .   C#5 -  "],
      ],
    },
    {
      name: "Arrears",
      intensity: "high",
      bass: "0-.. 0-.. 0-.. 0-23",
      bars: [
        ["Bm", " B4  .   B4  .   A#4 B4  D5  -  "],
        ["G", "  B4  .   B4  .   A4  B4  G5  -  "],
        ["Em", " E5  .   E5  .   D5  E5  G5  -  "],
        ["F#", " F#5 .   F#5 .   E5  F#5 A#5 -  "],
        ["Bm", " B5  .   B5  .   A#5 B5  D6  -  "],
        ["G", "  D6  B5  G5  D5  G5  B5  D6  -  "],
        ["Em", " E6  -   D6  C#6 B5  G5  E5  -  "],
        ["F#", " F#5 G5  F#5 E5  D5  C#5 A#4 -  "],
      ],
    },
    {
      name: "Foreclosure",
      intensity: "boss",
      bass: "0--. ..3. 0-2. 3-.. | 0--. ..3. 0-2. 1-2.",
      bars: [
        ["Bm", " F#5 B5  D6  -   -   C#6 B5  -  "],
        ["D", "  A5  -   -   F#5 A5  -   D6  -  "],
        ["G", "  D6  -   -   C#6 B5  -   G5  -  "],
        ["F#", " A#5 -   -   -   F#5 -   C#6 -  "],
        ["Em", " E6  -   B5  G5  E5  G5  B5  -  "],
        ["Bm", " D6  -   B5  F#5 D5  F#5 B5  -  "],
        ["F#", " C#6 B5  A#5 G5  F#5 E5  C#5 -  "],
        ["Bm", " B4  -   .   .   F#5 .   B5  .  "],
      ],
    },
  ],
} satisfies Theme;
