import type { ThemeSection, Theme } from "./theme.ts";

/**
 * "The Warden's Keys" is in D minor with a leading note. Its hook falls a fifth and turns on the semitone above, like
 * a key in a lock. The melody leaves gaps, because the Warden's attacks are its other voice.
 */
const stage = (...sections: ThemeSection[]): Theme => ({ scale: "D E F G A Bb C C#", sections });

const MARCH = "0--- 0--- 0--0 2-3-";
const CHASE = "0-00 3-0- 0-00 3-2-";
const STORM = "0-00 0-30 0-00 0-30 | 0-00 0-30 0-3- 2-1-";

/** One 16-bar cycle for each stage. Each ends on the dominant, which leads into any of them. */
export const WARDEN_THEMES: readonly [Theme, Theme, Theme] = [
  stage(
    {
      name: "The Watch",
      intensity: "low",
      bass: MARCH,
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
      bass: MARCH,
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
  ),
  stage(
    {
      name: "Alarm",
      intensity: "mid",
      bass: CHASE,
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
      bass: CHASE,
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
  ),
  stage(
    {
      name: "Every Door",
      intensity: "boss",
      bass: STORM,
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
      bass: STORM,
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
  ),
];
