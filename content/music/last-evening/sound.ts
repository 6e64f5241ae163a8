import type { Theme } from "../../../client/audio/score/theme.ts";
import { UNDERSEA } from "../fathoms/arrangements.ts";

const DRIVING = "0-.0 0-3- 0-.0 2-3- | 0-.0 0-3- 0-2- 1-0-";

/** "The Last Evening", the Harbourmaster's theme. It quotes Level 1's hook, and in "Morning" plays it in D major. */
export default {
  scale: "D E F F# G A Bb B C C#",
  arrangements: UNDERSEA,
  sections: [
    {
      name: "Her Watch",
      intensity: "boss",
      bass: DRIVING,
      bars: [
        ["Dm", "D5 -  D5 E5 F5 -  A5 - "],
        ["Bb", "Bb5 - -  A5 F5 -  D5 - "],
        ["Gm", "G5 -  G5 A5 Bb5 - D6 - "],
        ["A", " C#6 - -  A5 E5 -  -  . "],
        ["Dm", "D6 -  C6 A5 F5 -  A5 - "],
        ["Bb", "Bb5 - A5 F5 D5 -  F5 - "],
        ["Gm", "G5 -  Bb5 G5 E5 - G5 - "],
        ["A", " A5 -  -  -  A4 C#5 E5 G5"],
      ],
    },
    {
      name: "A Link a Night",
      intensity: "high",
      bass: "0-0. 0-0. 0-0. 0-2-",
      bars: [
        ["Gm", "D5 D5 .  D5 G5 -  F5 D5"],
        ["Dm", "D5 D5 .  D5 A5 -  G5 F5"],
        ["Gm", "G5 G5 .  G5 Bb5 - A5 G5"],
        ["Dm", "F5 -  E5 -  D5 -  .  . "],
        ["Bb", "F5 F5 .  F5 Bb5 - A5 F5"],
        ["C", " G5 G5 .  G5 C6 -  Bb5 G5"],
        ["Asus", "A5 A5 . A5 D6 -  E6 - "],
        ["A", " C#6 - A5 -  E5 -  C#5 -"],
      ],
    },
    {
      name: "Harbour Lights",
      intensity: "boss",
      bass: DRIVING,
      bars: [
        ["Dm", "D5 -  -  A4 C5 -  D5 - "],
        ["Dm", "F5 -  D5 C5 D5 -  -  - "],
        ["Gm", "G5 -  -  D5 F5 -  G5 - "],
        ["Gm", "Bb5 - G5 F5 G5 -  -  - "],
        ["Bb", "Bb5 - -  F5 A5 -  Bb5 -"],
        ["C", " C6 -  -  G5 Bb5 - C6 - "],
        ["Bb", "D6 -  -  -  Bb5 - F5 - "],
        ["A", " E5 -  A5 -  C#6 - E6 - "],
      ],
    },
    {
      name: "Morning",
      intensity: "boss",
      bass: "0-3- 0-3- 0-3- 2-1-",
      bars: [
        ["D", " D6 -  -  A5 B5 -  D6 - "],
        ["D", " F#6 - D6 B5 A5 -  -  - "],
        ["G", " B5 -  -  G5 B5 -  D6 - "],
        ["A", " E6 -  D6 C#6 A5 - -  . "],
        ["Bm", "D6 -  -  B5 F#5 - B5 - "],
        ["G", " D6 -  B5 A5 G5 -  -  - "],
        ["Bb", "F5 -  Bb5 - D6 -  -  - "],
        ["A", " C#6 - A5 -  G5 -  E5 - "],
      ],
    },
  ],
} satisfies Theme;
