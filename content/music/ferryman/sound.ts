import type { Theme } from "../../../client/audio/score/theme.ts";
import { FERRY_ARRANGEMENTS } from "../ferry/arrangements.ts";

/** "The Fare": the ferry's hauling song turned to B minor, with long notes that leave room for the Ferryman's drum. */
export default {
  scale: "B C# D E F# G A",
  arrangements: FERRY_ARRANGEMENTS,
  sections: [
    {
      name: "Toll",
      intensity: "boss",
      bass: "0--0 --0- 0--0 --2- | 0--0 --0- 3--2 --1-",
      bars: [
        ["Bm", " F#4 - -  B4 B4 -  D5  - "],
        ["A", "  C#5 - -  A4 A4 -  E4  - "],
        ["Bm", " F#4 - -  B4 D5 -  F#5 - "],
        ["G", "  G5 -  -  E5 D5 -  B4  - "],
        ["Em", " E5 -  -  -  G5 F#5 E5 - "],
        ["Bm", " D5 -  -  -  F#5 E5 D5 - "],
        ["G", "  B4 -  D5 -  G5 -  -   . "],
        ["F#m", "A4 -  C#5 - F#5 - -   . "],
      ],
    },
    {
      name: "Swell",
      intensity: "high",
      bass: "0-0- 0-3- 0-0- 2-3- | 0-0- 0-3- 2-2- 1-0-",
      bars: [
        ["G", "  B5 -  -  -  -  -  A5  G5 "],
        ["A", "  A5 -  -  -  -  -  G5  E5 "],
        ["Bm", " F#5 - B5 -  F#5 - D5  -  "],
        ["D", "  F#5 - A5 -  F#5 - D5  -  "],
        ["Em", " G5 -  -  -  -  -  F#5 E5 "],
        ["Bm", " F#5 - -  -  -  -  E5  D5 "],
        ["A", "  C#5 D5 E5 - A5 -  E5  -  "],
        ["Bm", " D5 C#5 B4 - F#4 - B4  -  "],
      ],
    },
    {
      name: "Trough",
      intensity: "mid",
      bass: "0--- --0- 2--- ---- | 0--- --0- 3--- 2---",
      bars: [
        ["Em", " E4 -  -  -  B4 -  -   - "],
        ["Bm", " D4 -  -  -  F#4 - -   - "],
        ["Em", " G4 -  -  A4 B4 -  E5  - "],
        ["Bm", " F#4 - -  A4 B4 -  D5  - "],
        ["G", "  G4 B4 D5 -  G5 -  -   - "],
        ["A", "  A4 C#5 E5 - A5 -  -   - "],
        ["G", "  B5 -  G5 -  D5 E5 G5  - "],
        ["F#m", "A5 -  F#5 - C#5 E5 F#5 -"],
      ],
    },
    {
      name: "Crest",
      intensity: "boss",
      bass: "0-30 -30- 0-30 -32- | 0-30 -30- 3-2- 1-2-",
      bars: [
        ["Bm", " F#5 - -  B5 B5 -  D6  - "],
        ["A", "  C#6 - -  A5 A5 -  E5  - "],
        ["G", "  D5 -  -  G5 G5 -  B5  - "],
        ["D", "  A5 -  -  F#5 F#5 - D5 - "],
        ["Em", " E5 G5 B5 A5 G5 -  -   . "],
        ["Bm", " D5 F#5 B5 A5 F#5 - -  . "],
        ["G", "  G5 -  D5 -  B4 -  D5  E5"],
        ["F#m", "F#5 - C#5 - A4 -  C#5 A4"],
      ],
    },
  ],
} satisfies Theme;
