import type { Theme } from "../../../client/audio/score/theme.ts";

const BASS = "0-00 3-0- 0-00 3-2-";

/** The second stage of "The Warden's Keys". */
export default {
  scale: "D E F G A Bb C C#",
  sections: [
    {
      name: "Alarm",
      intensity: "mid",
      bass: BASS,
      bars: [
        ["Dm", "A5  -   D5  -   .   A5  Bb5 A5 "],
        ["Dm", "F5  E5  D5  -   .   .   A4  D5 "],
        ["Bb", "Bb5 -   F5  -   .   Bb5 C6  Bb5"],
        ["A", " A5  G5  E5  -   .   .   A4  C#5"],
        ["Dm", "D5  F5  A5  -   .   A5  Bb5 A5 "],
        ["Gm", "G5  -   -   D5  Bb4 -   D5  G5 "],
        ["Bb", "F5  -   D5  F5  Bb5 -   A5  G5 "],
        ["A", " A5  -   -   -   E5  -   .   .  "],
      ],
    },
    {
      name: "Bolts Drawn",
      intensity: "high",
      bass: BASS,
      bars: [
        ["Gm", "G5  .   G5  A5  Bb5 -   G5  -  "],
        ["Dm", "F5  .   F5  G5  A5  -   D5  -  "],
        ["C", " E5  .   E5  F5  G5  -   C6  -  "],
        ["F", " A5  -   -   -   F5  -   .   .  "],
        ["Bb", "Bb5 -   -   F5  -   -   D5  F5 "],
        ["Gm", "Bb5 -   -   G5  -   -   D5  G5 "],
        ["A", " A5  -   E5  -   A5  Bb5 A5  G5 "],
        ["A", " E5  -   C#5 -   A4  -   .   .  "],
      ],
    },
  ],
} satisfies Theme;
