import type { Theme } from "../../../client/audio/score/theme.ts";

/** "Below the Waterline" is in A Phrygian. Its hook steps up a semitone and back. */
export default {
  scale: "A Bb C D E F G",
  sections: [
    {
      name: "Threshold",
      intensity: "low",
      bass: "0-.. ..0. 0-.. ..2. | 0-.. ..0. 0-.. 3.2.",
      bars: [
        ["Am", "A4  .   A4  Bb4 A4  -   .   .  "],
        ["Am", "E5  -   -   -   .   .   C5  Bb4"],
        ["Bb", "Bb4 .   Bb4 C5  D5  -   .   .  "],
        ["Am", "C5  Bb4 A4  -   -   -   .   .  "],
        ["Dm", "D5  .   D5  E5  F5  -   .   .  "],
        ["Am", "E5  -   -   C5  A4  -   .   .  "],
        ["Gm", "G4  .   Bb4 .   D5  -   C5  Bb4"],
        ["Am", "A4  -   -   -   .   .   .   .  "],
      ],
    },
    {
      name: "Galleries",
      intensity: "low",
      bass: "0--- ..0- 2--- ..0-",
      bars: [
        ["Dm", ".   .   A4  D5  F5  -   -   E5 "],
        ["Dm", "D5  -   -   -   A4  -   .   .  "],
        ["Gm", ".   .   G4  Bb4 D5  -   -   C5 "],
        ["Gm", "Bb4 -   -   -   G4  -   .   .  "],
        ["F", " .   .   A4  C5  F5  -   G5  A5 "],
        ["Bb", "F5  -   -   D5  Bb4 -   D5  -  "],
        ["Gm", "G5  -   D5  -   Bb4 -   G4  -  "],
        ["Bb", "Bb4 -   -   -   -   -   .   .  "],
      ],
    },
    {
      name: "Pursuit",
      intensity: "mid",
      bass: "0-0. 0-0. 0-0. 3-2.",
      bars: [
        ["Am", "A5  .   A5  Bb5 A5  .   E5  .  "],
        ["Bb", "F5  .   F5  G5  F5  .   D5  .  "],
        ["Am", "E5  .   E5  F5  E5  C5  A4  C5 "],
        ["Gm", "D5  -   -   Bb4 G4  -   .   .  "],
        ["Dm", "A4  D5  F5  .   A5  -   G5  F5 "],
        ["C", " G5  -   -   E5  C5  -   E5  G5 "],
        ["Bb", "Bb5 -   -   F5  D5  -   C5  Bb4"],
        ["Am", "A4  -   E5  -   A5  -   .   .  "],
      ],
    },
    {
      name: "Lantern",
      intensity: "mid",
      bass: "0--- 2-0- 0--- 3-2-",
      bars: [
        ["F", " C5  -   F5  -   A5  -   -   G5 "],
        ["C", " G5  -   -   -   E5  -   C5  -  "],
        ["Dm", "D5  -   F5  -   A5  -   -   C6 "],
        ["Am", "A5  -   -   -   E5  -   .   .  "],
        ["Bb", "D5  -   F5  -   Bb5 -   A5  G5 "],
        ["F", " A5  -   -   F5  C5  -   A4  -  "],
        ["Gm", "Bb4 -   D5  -   G5  -   F5  D5 "],
        ["Bb", "D5  -   C5  -   Bb4 -   -   .  "],
      ],
    },
  ],
} satisfies Theme;
