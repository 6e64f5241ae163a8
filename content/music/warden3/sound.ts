import type { Theme } from "../../../client/audio/score/theme.ts";

const BASS = "0-00 0-30 0-00 0-30 | 0-00 0-30 0-3- 2-1-";

/** The last stage of "The Warden's Keys". */
export default {
  scale: "D E F G A Bb C C#",
  sections: [
    {
      name: "Every Door",
      intensity: "boss",
      bass: BASS,
      bars: [
        ["Dm", "A5  D5  A5  Bb5 A5  D5  F5  A5 "],
        ["Dm", "D6  -   -   A5  F5  -   .   .  "],
        ["Bb", "Bb5 F5  Bb5 C6  Bb5 F5  D5  F5 "],
        ["A", " C#6 -   -   A5  E5  -   .   .  "],
        ["Gm", "G5  D5  G5  A5  Bb5 G5  Bb5 D6 "],
        ["Dm", "D6  -   -   A5  F5  -   A5  -  "],
        ["Bb", "Bb5 -   D6  -   Bb5 A5  G5  F5 "],
        ["A", " E5  -   A5  -   C#6 -   .   .  "],
      ],
    },
    {
      name: "The Last Key",
      intensity: "boss",
      bass: BASS,
      bars: [
        ["Dm", "D6  -   -   -   A5  -   Bb5 A5 "],
        ["C", " C6  -   -   -   G5  -   A5  G5 "],
        ["Bb", "Bb5 -   -   -   F5  -   G5  F5 "],
        ["A", " A5  -   -   -   E5  F5  G5  A5 "],
        ["Gm", "Bb5 -   -   G5  -   -   D6  -  "],
        ["Bb", "D6  -   -   Bb5 -   -   F6  -  "],
        ["A", " E6  -   -   C#6 -   -   A5  -  "],
        ["A", " A5  Bb5 A5  G5  E5  -   C#5 -  "],
      ],
    },
  ],
} satisfies Theme;
