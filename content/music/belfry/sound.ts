import type { Theme } from "../../../client/audio/score/theme.ts";
import { FUTURE, PAST } from "./arrangements.ts";

/** "They Danced to It": a waltz in G minor. Its phrases climb, and one section is rung in changes, as bells are. */
export default {
  scale: "G A Bb C D Eb F F#",
  beatsPerBar: 3,
  arrangements: { past: PAST, future: FUTURE },
  sections: [
    {
      name: "Stair",
      intensity: "low",
      bass: "0--- --.. .... | 2--- --.. ....",
      bars: [
        ["Gm", " D5  -   -   -   G4  A4 "],
        ["Gm", " Bb4 -   D5  -   G5  -  "],
        ["Cm", " Eb5 -   -   -   C5  D5 "],
        ["D", "  A4  -   -   -   .   .  "],
        ["Eb", " Eb5 -   -   -   Bb4 C5 "],
        ["Bb", " D5  -   F5  -   Bb5 -  "],
        ["D", "  A5  -   -   G5  F#5 -  "],
        ["Gm", " G5  -   -   -   .   .  "],
      ],
    },
    {
      name: "Twins",
      intensity: "mid",
      bass: "0--- --.. 2-.. | 0--- --.. 1-2.",
      bars: [
        ["Cm", " G4  C5  Eb5 -   Eb5 .  "],
        ["Cm", " G5  F5  Eb5 -   C5  .  "],
        ["Gm", " G4  Bb4 D5  -   D5  .  "],
        ["Gm", " G5  F5  D5  -   Bb4 .  "],
        ["F", "  A4  C5  F5  -   F5  .  "],
        ["Bb", " Bb5 A5  F5  -   D5  .  "],
        ["Cm", " C5  Eb5 G5  -   A5  G5 "],
        ["D", "  F#5 -   -   D5  Eb5 F#5"],
      ],
    },
    {
      name: "Ballroom",
      intensity: "high",
      bass: "0--- ---. 2-.. | 0--- 1-.. 2-..",
      bars: [
        ["Eb", " G5  -   -   -   Bb5 -  "],
        ["F", "  A5  -   -   G5  F5  -  "],
        ["Bb", " F5  -   -   -   D6  -  "],
        ["Gm", " Bb5 -   -   A5  G5  -  "],
        ["Cm", " Eb5 -   G5  -   C6  -  "],
        ["Gm", " Bb5 -   -   A5  G5  D5 "],
        ["D", "  F#5 -   A5  -   C6  A5 "],
        ["Gm", " G5  -   -   -   .   .  "],
      ],
    },
    {
      name: "Changes",
      intensity: "calm",
      bass: "0--- ---- ----",
      bars: [
        ["Bb", " Bb5 A5  G5  F5  Eb5 D5 "],
        ["F", "  A5  Bb5 F5  G5  D5  Eb5"],
        ["Dm", " A5  F5  Bb5 D5  G5  Eb5"],
        ["Bb", " F5  -   D5  -   Bb4 -  "],
        ["Eb", " G5  F5  Eb5 D5  C5  Bb4"],
        ["Bb", " F5  G5  D5  Eb5 Bb4 C5 "],
        ["Cm", " Eb5 C5  G5  C5  Eb5 G5 "],
        ["D", "  A5  -   F#5 -   D5  -  "],
      ],
    },
    {
      name: "Dial",
      intensity: "high",
      bass: "0--- --0. 2-3. | 0--- --0. 2-1.",
      bars: [
        ["Gm", " D6  -   -   -   G5  A5 "],
        ["Gm", " Bb5 -   A5  Bb5 D6  -  "],
        ["Cm", " Eb6 -   -   D6  C6  -  "],
        ["F", "  A5  -   -   F5  G5  A5 "],
        ["Bb", " Bb5 -   D6  -   F5  -  "],
        ["Eb", " G5  -   Bb5 -   Eb5 -  "],
        ["D", "  D5  F#5 A5  C6  Bb5 A5 "],
        ["Gm", " G5  -   -   -   .   .  "],
      ],
    },
  ],
} satisfies Theme;
