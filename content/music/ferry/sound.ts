import type { Theme } from "../../../client/audio/score/theme.ts";
import { FERRY_ARRANGEMENTS } from "./arrangements.ts";

/** "One Bar a Night": a hauling song in D Mixolydian. Every second bar answers the one before it in the same rhythm. */
export default {
  scale: "D E F# G A B C",
  arrangements: FERRY_ARRANGEMENTS,
  sections: [
    {
      name: "Cast Off",
      intensity: "low",
      bass: "0--- ---- 2--- ---- | 0--- ---- 2--- 3---",
      bars: [
        ["D", " A4 -  -  D5 D5 -  F#5 - "],
        ["C", " E5 -  -  C5 C5 -  G4  - "],
        ["D", " A4 -  -  D5 F#5 - A5  - "],
        ["G", " G5 -  -  E5 D5 -  B4  - "],
        ["Em", "E5 -  G5 E5 B4 -  -   . "],
        ["Bm", "D5 -  F#5 D5 B4 - -   . "],
        ["C", " C5 D5 E5 -  G5 -  E5  - "],
        ["D", " F#5 E5 D5 - A4 -  D5  - "],
      ],
    },
    {
      name: "Haul",
      intensity: "mid",
      bass: "0--- 2--- 0--- 2--- | 0--- 2--- 3--- 2-1-",
      bars: [
        ["D", " D5 D5 D5 E5 F#5 - A5  - "],
        ["D", " A5 A5 A5 G5 F#5 - D5  - "],
        ["C", " C5 C5 C5 D5 E5 -  G5  - "],
        ["C", " G5 G5 G5 F#5 E5 - C5  - "],
        ["G", " B4 -  D5 -  G5 -  -   A5"],
        ["Em", "B5 -  G5 -  E5 -  -   D5"],
        ["Am", "C5 E5 A5 G5 E5 -  -   . "],
        ["D", " A4 D5 F#5 E5 D5 - -   . "],
      ],
    },
    {
      name: "Open Water",
      intensity: "high",
      bass: "0-0- 2-2- 3-3- 2-2- | 0-0- 2-2- 3-2- 1-2-",
      bars: [
        ["G", " B5 -  -  A5 G5 -  D5  - "],
        ["D", " A5 -  -  G5 F#5 - D5  - "],
        ["C", " G5 -  -  F#5 E5 - C5  - "],
        ["D", " D5 -  -  E5 F#5 - A5  - "],
        ["G", " B5 -  B5 C6 D6 -  B5  - "],
        ["D", " A5 -  A5 B5 A5 -  F#5 - "],
        ["C", " G5 E5 C5 E5 G5 -  -   . "],
        ["D", " A5 F#5 D5 E5 D5 - -   . "],
      ],
    },
    {
      name: "Mist",
      intensity: "low",
      bass: "0--- ---- ---- 2--- | 0--- ---- 2--- ----",
      bars: [
        ["Bm", "F#5 - -  -  -  -  D5  - "],
        ["Em", "E5 -  -  -  -  -  B4  - "],
        ["Bm", "D5 -  -  -  B4 -  F#4 - "],
        ["G", " B4 -  -  -  G4 -  D4  - "],
        ["Am", "E4 -  A4 B4 C5 -  -   - "],
        ["Em", "G4 -  B4 D5 E5 -  -   - "],
        ["C", " E5 -  -  D5 C5 -  E5  - "],
        ["C", " G5 -  -  F#5 E5 - G5  - "],
      ],
    },
    {
      name: "Landfall",
      intensity: "high",
      bass: "0-0- 2-2- 3-3- 2-2- | 0-0- 2-2- 3-2- 1-2-",
      bars: [
        ["D", " A5 -  -  D6 D6 -  A5  - "],
        ["C", " G5 -  -  C6 C6 -  G5  - "],
        ["Bm", "F#5 - -  B5 B5 -  F#5 - "],
        ["G", " G5 -  -  A5 B5 -  D6  - "],
        ["C", " C6 B5 G5 E5 G5 -  -   . "],
        ["G", " B5 A5 G5 E5 D5 -  -   . "],
        ["Am", "C5 D5 E5 -  A5 -  E5  - "],
        ["D", " F#5 E5 D5 - A4 -  D5  - "],
      ],
    },
  ],
} satisfies Theme;
