import type { Theme } from "../../../client/audio/score/theme.ts";
import { FUTURE, PAST } from "./arrangements.ts";

/**
 * "Open All Night": a pentatonic street tune in D major. Most bars draw breath on the third beat and leap on the fourth,
 * where a shield-bearer bashes and then opens.
 */
export default {
  scale: "D E F# G A B C#",
  arrangements: { past: PAST, future: FUTURE },
  sections: [
    {
      name: "Awnings",
      intensity: "low",
      bass: "0--. ..0. .... 2--. | 0--. ..0. ..2. 3--.",
      bars: [
        ["D", "  A4  B4  D5  F#5 .   .   A5  -  "],
        ["Bm", " F#5 E5  D5  B4  .   .   F#5 -  "],
        ["G", "  B4  D5  E5  D5  .   .   B5  -  "],
        ["A", "  A5  -   F#5 E5  -   -   .   .  "],
        ["D", "  A4  B4  D5  F#5 .   .   A5  -  "],
        ["Bm", " B5  A5  F#5 D5  .   .   F#5 -  "],
        ["Em", " E5  -   D5  B4  .   A4  B4  E5 "],
        ["D", "  D5  -   -   -   .   .   A4  -  "],
      ],
    },
    {
      name: "Lanterns",
      intensity: "high",
      bass: "0-.0 ..3. 0-.. 2-3. | 0-.0 ..3. 0-2. 3-2.",
      bars: [
        ["G", "  B5  -   -   A5  B5  -   D6  -  "],
        ["A", "  A5  -   -   F#5 E5  -   A5  -  "],
        ["F#m", "A5  -   F#5 E5  F#5 -   A5  -  "],
        ["Bm", " F#5 -   -   E5  D5  -   B4  D5 "],
        ["Em", " E5  -   -   F#5 E5  D5  B5  -  "],
        ["A", "  A5  -   -   B5  A5  F#5 E5  -  "],
        ["D", "  F#5 -   E5  D5  E5  F#5 A5  -  "],
        ["D", "  D6  -   -   -   .   .   .   .  "],
      ],
    },
    {
      name: "Canal",
      intensity: "calm",
      bass: "0--- ---- ..2- 3---",
      bars: [
        ["Bm", " F#5 -   -   -   D5  -   B4  -  "],
        ["G", "  D5  -   -   -   -   .   E5  -  "],
        ["D", "  F#5 -   -   A5  F#5 -   D5  -  "],
        ["A", "  E5  -   -   -   -   .   A4  -  "],
        ["Bm", " B4  -   D5  -   F#5 -   B5  -  "],
        ["G", "  A5  -   B5  -   -   .   D5  -  "],
        ["Em", " E5  -   -   D5  B4  -   E5  -  "],
        ["Asus", "E5 -   -   -   D5  -   E5  -  "],
      ],
    },
    {
      name: "Haggling",
      intensity: "mid",
      bass: "0-.0 .0.. 2-.. 3-.2 | 0-.0 .0.. 2-1. 0-..",
      bars: [
        ["Em", " B4  B4  .   B4  D5  .   E5  -  "],
        ["Em", " .   .   B5  A5  F#5 .   E5  -  "],
        ["Bm", " D5  D5  .   D5  E5  .   F#5 -  "],
        ["Bm", " .   .   D6  B5  A5  .   F#5 -  "],
        ["G", "  D5  E5  .   D5  E5  .   B5  -  "],
        ["A", "  E5  F#5 .   E5  F#5 .   A5  -  "],
        ["G", "  B5  A5  F#5 E5  D5  B4  D5  -  "],
        ["A", "  E5  -   .   E5  F#5 A5  B5  A5 "],
      ],
    },
    {
      name: "Rooftops",
      intensity: "high",
      bass: "0-3. 0-3. 0-.. 2-3. | 0-3. 0-3. 0-2. 3-2.",
      bars: [
        ["D", "  A5  B5  D6  -   A5  .   D6  -  "],
        ["F#m", "A5  -   F#5 E5  F#5 .   A5  -  "],
        ["G", "  B5  -   A5  B5  D6  .   E6  -  "],
        ["D", "  D6  -   B5  A5  -   -   F#5 -  "],
        ["Em", " E5  F#5 B5  -   E5  .   B5  -  "],
        ["Bm", " D6  B5  A5  F#5 D5  .   F#5 -  "],
        ["A", "  E5  -   F#5 A5  B5  A5  E5  -  "],
        ["D", "  D5  -   -   -   .   .   .   .  "],
      ],
    },
  ],
} satisfies Theme;
