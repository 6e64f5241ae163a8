import type { Theme } from "../../../client/audio/score/theme.ts";
import { HIGHLAND } from "../ascent/arrangements.ts";

/** The last stage of "The Highest Hour", in which the hook climbs again. */
export default {
  scale: "E F# G A B C D D#",
  arrangements: HIGHLAND,
  sections: [
    {
      name: "Zenith",
      intensity: "boss",
      bass: "0-00 0.3- 00.0 3-2- | 0-00 0.3- 00.3 2-1-",
      bars: [
        ["Em", "B4  E5  A5  B5  -   G5  E6  -  "],
        ["Em", "B5  -   -   G5  E5  -   .   .  "],
        ["C", " C5  E5  A5  C6  -   G5  E6  -  "],
        ["D", " D6  -   -   A5  F#5 -   .   .  "],
        ["G", " D5  G5  A5  B5  -   G5  D6  -  "],
        ["Am", "C6  -   -   A5  E5  -   A5  -  "],
        ["C", " G5  A5  B5  C6  -   B5  A5  G5 "],
        ["B", " F#5 -   B5  D#6 -   -   .   .  "],
      ],
    },
    {
      name: "The Hour Strikes",
      intensity: "boss",
      bass: "0-00 0.3- 00.0 3-2-",
      bars: [
        ["Em", "E6  -   -   E6  -   -   E6  D6 "],
        ["C", " C6  -   -   C6  -   -   C6  B5 "],
        ["Am", "A5  -   -   A5  -   -   B5  C6 "],
        ["B", " B5  -   -   F#5 -   G5  A5  B5 "],
        ["C", " C6  -   -   G5  -   -   E6  -  "],
        ["D", " D6  -   -   A5  -   -   F#6 -  "],
        ["Bsus", "E6  -   -   B5  -   -   F#5 -  "],
        ["B", " D#6 B5  A5  F#5 -   D#5 B4  -  "],
      ],
    },
  ],
} satisfies Theme;
