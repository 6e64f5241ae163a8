import type { Theme } from "../../../client/audio/score/theme.ts";
import { HIGHLAND } from "../ascent/arrangements.ts";

/**
 * The first stage of "The Highest Hour", which is in E minor with a leading note. It turns the chapter's climbing hook
 * upside down, and leaves gaps for the boss's attacks. Each stage is 16 bars and ends on the dominant.
 */
export default {
  scale: "E F# G A B C D D#",
  arrangements: HIGHLAND,
  sections: [
    {
      name: "Thin Air",
      intensity: "mid",
      bass: "0--- --0- ---- 2---",
      bars: [
        ["Em", "E5  -   -   B4  -   -   F#4 G4 "],
        ["Em", "E4  -   -   -   .   .   .   .  "],
        ["C", " E5  -   -   C5  -   -   G4  A4 "],
        ["B", " F#4 -   -   -   .   .   .   .  "],
        ["Am", "A5  -   -   E5  -   -   B4  C5 "],
        ["Em", "B4  -   -   G4  -   -   .   .  "],
        ["C", " G4  -   C5  E5  -   -   G5  -  "],
        ["B", " F#5 -   -   D#5 -   -   .   .  "],
      ],
    },
    {
      name: "The Reckoning",
      intensity: "mid",
      bass: "0-.0 ..0- .... 3-2-",
      bars: [
        ["G", " G5  -   -   D5  -   -   A4  B4 "],
        ["D", " A4  -   -   -   .   .   .   .  "],
        ["Am", "A5  -   -   E5  -   -   B4  C5 "],
        ["Em", "B4  -   -   -   .   .   .   .  "],
        ["C", " C5  -   E5  G5  -   E5  C5  -  "],
        ["Am", "C5  -   E5  A5  -   E5  C5  -  "],
        ["Bsus", "B4  -   -   E5  -   -   F#5 -  "],
        ["B", " D#5 -   -   -   -   -   .   .  "],
      ],
    },
  ],
} satisfies Theme;
