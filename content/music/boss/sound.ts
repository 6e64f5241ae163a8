import type { Theme } from "../../../client/audio/score/theme.ts";

/** "The Drowned Bell" is in D Phrygian, and stresses the semitone above the key note. "Defiance" quotes Level 1's hook. */
export default {
  scale: "D Eb F G A Bb C",
  sections: [
    {
      name: "Toll",
      intensity: "boss",
      bass: "0-00 0-00 0-00 3-00 | 0-00 0-00 0-3- 2-0-",
      bars: [
        ["Dm", "D5  -   .   D5  Eb5 -   D5  -  "],
        ["Dm", "A4  -   -   Bb4 A4  -   G4  A4 "],
        ["Eb", "Bb4 -   .   Bb4 Eb5 -   G5  -  "],
        ["Dm", "F5  Eb5 D5  -   -   -   .   .  "],
        ["Dm", "D5  -   .   D5  Eb5 -   D5  -  "],
        ["Dm", "A5  -   -   Bb5 A5  -   G5  F5 "],
        ["Cm", "G5  -   -   Eb5 C5  -   Eb5 -  "],
        ["Eb", "G5  -   F5  -   Eb5 -   -   .  "],
      ],
    },
    {
      name: "Deep Water",
      intensity: "mid",
      bass: "0--0 --0- 0--0 --3-",
      bars: [
        ["Gm", "G4  -   -   -   Bb4 -   A4  G4 "],
        ["Dm", "A4  -   -   -   D4  -   -   .  "],
        ["Gm", "G4  -   -   -   Bb4 -   C5  D5 "],
        ["Eb", "Eb5 -   -   -   Bb4 -   -   .  "],
        ["Cm", "C5  -   .   C5  Eb5 -   C5  -  "],
        ["Bb", "D5  -   .   D5  F5  -   D5  -  "],
        ["Eb", "Eb5 -   .   Eb5 G5  -   Eb5 -  "],
        ["F", " F5  -   G5  -   A5  -   C6  -  "],
      ],
    },
    {
      name: "Defiance",
      intensity: "high",
      bass: "0-30 0-30 0-30 0-30 | 0-30 0-30 0-3- 2-1-",
      bars: [
        ["Dm", "D6  -   -   A5  C6  -   D6  -  "],
        ["Bb", "D6  -   Bb5 A5  F5  -   -   -  "],
        ["Gm", "G5  -   -   D5  G5  -   Bb5 -  "],
        ["F", " A5  -   G5  F5  C5  -   -   .  "],
        ["Dm", "D5  -   -   A4  C5  -   D5  -  "],
        ["Bb", "F5  -   D5  F5  Bb5 -   -   A5 "],
        ["Cm", "G5  -   -   Eb5 -   -   C5  -  "],
        ["Eb", "Bb5 -   G5  -   Eb5 -   -   -  "],
      ],
    },
    {
      name: "Last Toll",
      intensity: "boss",
      bass: "0-00 0-00 0-00 3-00 | 0-00 0-00 0-3- 2-0-",
      bars: [
        ["Dm", "D5  D5  .   D5  Eb5 -   D5  A4 "],
        ["Eb", "Eb5 Eb5 .   Eb5 G5  -   Eb5 Bb4"],
        ["Dm", "A5  A5  .   A5  Bb5 -   A5  D5 "],
        ["Eb", "Bb5 -   A5  G5  Eb5 -   -   .  "],
        ["Gm", "G5  -   -   Bb5 -   -   D6  -  "],
        ["Cm", "C6  -   -   G5  -   -   Eb5 -  "],
        ["Eb", "G5  -   Eb5 -   Bb4 -   Eb5 -  "],
        ["Eb", "G5  F5  Eb5 F5  Eb5 -   C5  -  "],
      ],
    },
  ],
} satisfies Theme;
