import type { Theme } from "../../../client/audio/score/theme.ts";
import { FUTURE, PAST } from "../belfry/arrangements.ts";

/** "The Dropped Beat": the tower's band plays a dance of death in D minor. In one section the tune leaves out its downbeats. */
export default {
  scale: "D E F G A Bb C C#",
  beatsPerBar: 3,
  arrangements: { past: PAST, future: FUTURE },
  sections: [
    {
      name: "Tenor",
      intensity: "boss",
      bass: "0--- --0. 2-0. | 0--- --0. 3-2.",
      bars: [
        ["Dm", " D5  -   -   A4  D5  E5 "],
        ["Dm", " F5  -   E5  D5  A5  -  "],
        ["Bb", " Bb5 -   -   A5  F5  D5 "],
        ["A", "  E5  -   C#5 -   A4  -  "],
        ["Dm", " D5  -   -   A4  D5  F5 "],
        ["Gm", " G5  -   F5  G5  Bb5 -  "],
        ["A", "  A5  G5  F5  E5  D5  C#5"],
        ["Dm", " D5  -   -   -   .   .  "],
      ],
    },
    {
      name: "Dropped",
      intensity: "mid",
      bass: "0--. 0-.. 0-..",
      bars: [
        ["Gm", " .   .   G5  -   D5  Bb4"],
        ["Dm", " .   .   F5  -   D5  A4 "],
        ["Gm", " .   .   Bb5 -   G5  D5 "],
        ["A", "  .   .   A5  G5  F5  E5 "],
        ["Bb", " .   .   D6  -   Bb5 F5 "],
        ["F", "  .   .   C6  -   A5  F5 "],
        ["Gm", " .   .   Bb5 A5  G5  Bb5"],
        ["A", "  A5  .   A5  .   C#6 .  "],
      ],
    },
    {
      name: "Rope",
      intensity: "high",
      bass: "0--- 2-.. 3-.. | 0--- 2-.. 1-..",
      bars: [
        ["Dm", " D5  F5  A5  F5  D5  F5 "],
        ["C", "  E5  G5  C6  G5  E5  G5 "],
        ["F", "  F5  A5  C6  A5  F5  A5 "],
        ["Gm", " G5  Bb5 D6  -   -   -  "],
        ["Bb", " D6  C6  Bb5 A5  G5  F5 "],
        ["Gm", " Bb5 A5  G5  F5  E5  D5 "],
        ["Asus", "E5 -   D5  -   E5  -  "],
        ["A", "  C#5 E5  A5  E5  A5  C#6"],
      ],
    },
    {
      name: "Full Circle",
      intensity: "boss",
      bass: "0-.0 3-0. 2-0. | 0-.0 3-2. 1-2.",
      bars: [
        ["Dm", " D6  -   -   -   A5  -  "],
        ["Bb", " Bb5 -   -   A5  F5  -  "],
        ["Gm", " G5  -   Bb5 -   D6  -  "],
        ["A", "  C#6 -   -   Bb5 A5  -  "],
        ["F", "  A5  -   C6  -   F5  -  "],
        ["Gm", " Bb5 -   G5  -   D5  -  "],
        ["A", "  E5  F5  G5  E5  C#5 E5 "],
        ["Dm", " D5  -   .   .   A4  .  "],
      ],
    },
  ],
} satisfies Theme;
