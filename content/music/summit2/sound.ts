import type { Theme } from "../../../client/audio/score/theme.ts";
import { HIGHLAND } from "../ascent/arrangements.ts";

/** The second stage of "The Highest Hour". */
export default {
  scale: "E F# G A B C D D#",
  arrangements: HIGHLAND,
  sections: [
    {
      name: "Crosswind",
      intensity: "high",
      bass: "0-0. 0.0- 0.0. 3-2-",
      bars: [
        ["Em", "B5  -   B5  E5  -   E5  F#5 G5 "],
        ["D", " A5  -   -   F#5 -   -   .   .  "],
        ["C", " G5  -   G5  C5  -   C5  D5  E5 "],
        ["B", " F#5 -   -   B4  -   -   .   .  "],
        ["Em", "E5  G5  B5  E6  -   B5  G5  -  "],
        ["G", " D6  -   -   B5  -   -   .   .  "],
        ["Am", "C6  B5  A5  E5  -   C5  E5  -  "],
        ["B", " D#5 -   F#5 B5  -   -   .   .  "],
      ],
    },
    {
      name: "Falling Stars",
      intensity: "high",
      bass: "0-0. 0.2- 0.0. 3-1-",
      bars: [
        ["C", " E6  C6  G5  E5  -   -   .   .  "],
        ["G", " D6  B5  G5  D5  -   -   .   .  "],
        ["Am", "C6  A5  E5  C5  -   -   .   .  "],
        ["Em", "B5  G5  E5  B4  -   -   .   .  "],
        ["Am", "A4  -   C5  E5  -   -   A5  -  "],
        ["C", " C5  -   E5  G5  -   -   C6  -  "],
        ["F#dim", "C6  -   -   A5  -   -   F#5 -  "],
        ["B", " B5  -   -   F#5 -   D#5 .   .  "],
      ],
    },
  ],
} satisfies Theme;
