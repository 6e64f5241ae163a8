import type { Theme } from "../../../client/audio/score/theme.ts";

const BASS = "0--- 0--- 0--0 2-3-";

/**
 * The first stage of "The Warden's Keys", which is in D minor with a leading note. Its melody leaves gaps for the Warden's
 * attacks. Each stage is 16 bars, as a cycle of attacks is, and ends on the dominant, which leads into any stage.
 */
export default {
  scale: "D E F G A Bb C C#",
  sections: [
    {
      name: "The Watch",
      intensity: "low",
      bass: BASS,
      bars: [
        ["Dm", "A4  -   D4  -   .   A4  Bb4 A4 "],
        ["Dm", "F4  -   -   -   .   .   .   .  "],
        ["Bb", "Bb4 -   F4  -   .   Bb4 C5  Bb4"],
        ["A", " A4  -   -   -   .   .   .   .  "],
        ["Dm", "D5  -   A4  -   .   D5  E5  F5 "],
        ["Gm", "D5  -   -   Bb4 G4  -   .   .  "],
        ["Bb", "F4  -   Bb4 -   D5  -   -   -  "],
        ["A", " C#5 -   -   -   A4  -   .   .  "],
      ],
    },
    {
      name: "The Rounds",
      intensity: "mid",
      bass: BASS,
      bars: [
        ["Gm", "D5  -   G4  -   .   D5  E5  D5 "],
        ["Dm", "F5  -   -   D5  A4  -   .   .  "],
        ["C", " E5  -   G4  -   .   E5  F5  E5 "],
        ["F", " C5  -   -   A4  F4  -   .   .  "],
        ["Bb", "D5  -   F5  -   D5  -   Bb4 -  "],
        ["Gm", "D5  -   G5  -   D5  -   Bb4 -  "],
        ["A", " A4  -   C#5 -   E5  -   G5  -  "],
        ["A", " E5  -   -   -   -   -   .   .  "],
      ],
    },
  ],
} satisfies Theme;
