import type { Theme } from "../../../client/audio/score/theme.ts";
import { UNDERSEA } from "./arrangements.ts";

/** "Fathoms": a hymn over a bass that sinks a step in each bar. Its last section turns Level 1's hook upside down. */
export default {
  scale: "D E F G A Bb C C#",
  arrangements: UNDERSEA,
  sections: [
    {
      name: "Descent",
      intensity: "low",
      bass: "0--- ---- 2--- 0---",
      bars: [
        ["Dm", "A5 -  -  -  -  -  F5 G5"],
        ["C", " E5 -  -  -  G5 -  -  - "],
        ["Bb", "F5 -  -  -  -  -  D5 E5"],
        ["Am", "C5 -  -  -  E5 -  -  - "],
        ["Gm", "D5 -  -  -  Bb4 - C5 D5"],
        ["F", " C5 -  -  -  A4 -  -  - "],
        ["Gm", "Bb4 - A4 -  G4 -  Bb4 -"],
        ["A", " A4 -  -  -  -  -  .  . "],
      ],
    },
    {
      name: "Sunken Roofs",
      intensity: "mid",
      bass: "0--. ..0- 2--. 3-2-",
      bars: [
        ["Dm", "D5 -  F5 -  A5 -  -  G5"],
        ["Gm", "Bb5 - -  A5 G5 -  D5 - "],
        ["C", " E5 -  G5 -  C6 -  -  Bb5"],
        ["F", " A5 -  -  G5 F5 -  C5 - "],
        ["Bb", "D5 -  F5 -  Bb5 - -  A5"],
        ["Gm", "G5 -  -  F5 E5 -  D5 - "],
        ["Asus", "E5 - - D5 E5 -  A5 - "],
        ["A", " E5 -  C#5 - A4 -  .  . "],
      ],
    },
    {
      name: "Whale",
      intensity: "low",
      bass: "0--- ---- ---- 2--- | 0--- ---- 3--- 2---",
      bars: [
        ["Bb", "F4 -  D5 -  -  -  -  - "],
        ["F", " C5 -  -  -  A4 -  .  . "],
        ["Gm", "G4 -  F5 -  -  -  -  - "],
        ["Dm", "E5 -  D5 -  -  -  .  . "],
        ["Bb", "Bb4 - G5 -  -  -  F5 - "],
        ["F", " A5 -  -  -  C5 -  .  . "],
        ["Gm", "D5 -  Bb5 - -  -  A5 G5"],
        ["A", " A5 -  -  -  .  E5 F5 G5"],
      ],
    },
    {
      name: "Sea Bed",
      intensity: "high",
      bass: "0-.0 ..0- 0-.0 3-2-",
      bars: [
        ["Dm", "A5 -  -  D6 Bb5 - A5 - "],
        ["Dm", "F5 -  A5 Bb5 A5 - -  - "],
        ["C", " G5 -  -  C6 A5 -  G5 - "],
        ["Am", "E5 -  G5 A5 E5 -  -  - "],
        ["Bb", "F5 -  -  Bb5 G5 - F5 - "],
        ["Gm", "D5 -  G5 A5 Bb5 - D6 - "],
        ["Asus", "D6 - - A5 E5 -  A5 - "],
        ["A", " C#6 - -  -  A5 -  E5 - "],
      ],
    },
  ],
} satisfies Theme;
