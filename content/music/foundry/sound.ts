import type { Theme } from "../../../client/audio/score/theme.ts";
import { FOUNDRY_ARRANGEMENTS } from "./arrangements.ts";

/** "Piecework": a march in G minor. Its motif is two hammer blows and a lift, which each section works into a new shape. */
export default {
  scale: "G A Bb C D Eb F",
  arrangements: FOUNDRY_ARRANGEMENTS,
  sections: [
    {
      name: "Clocking In",
      intensity: "low",
      bass: "0-.. 0-.. 0-.. 2-3- | 0-.. 0-.. 3-.. 2-1-",
      bars: [
        ["Gm", "G4 .  G4 .  Bb4 - A4 G4"],
        ["Gm", "D5 -  -  -  .  .  D4 F4"],
        ["Gm", "G4 .  G4 .  Bb4 - C5 D5"],
        ["F", " C5 -  -  -  .  .  A4 F4"],
        ["Eb", "G4 .  G4 .  Bb4 - C5 Bb4"],
        ["Cm", "Eb5 - -  D5 C5 -  G4 - "],
        ["Dm", "A4 .  A4 .  D5 -  C5 A4"],
        ["Gm", "G4 -  -  -  .  .  D4 F4"],
      ],
    },
    {
      name: "The Line",
      intensity: "mid",
      bass: "0-0. 3-0. 0-0. 2-3. | 0-0. 3-0. 2-2. 1-2.",
      bars: [
        ["Gm", "D5 .  D5 .  G5 -  F5 D5"],
        ["Bb", "F5 -  D5 Bb4 - C5 D5 - "],
        ["Cm", "C5 .  C5 .  Eb5 - D5 C5"],
        ["Gm", "D5 -  Bb4 G4 - A4 Bb4 -"],
        ["Eb", "Bb4 . Bb4 . Eb5 - F5 G5"],
        ["Bb", "F5 -  D5 Bb4 - D5 F5 - "],
        ["Cm", "G5 F5 Eb5 D5 C5 - Eb5 -"],
        ["Dm", "D5 -  -  -  A4 -  C5 D5"],
      ],
    },
    {
      name: "The Pour",
      intensity: "high",
      bass: "0-30 -.0. 0-30 -.2. | 0-30 -.0. 3-2. 1-2.",
      bars: [
        ["Eb", "G5 -  -  -  -  F5 Eb5 F5"],
        ["F", " A5 -  -  F5 -  -  C5 - "],
        ["Gm", "Bb5 - -  A5 G5 -  D5 - "],
        ["Dm", "F5 -  -  -  D5 .  D5 . "],
        ["Eb", "G5 -  -  -  -  F5 G5 Bb5"],
        ["F", " C6 -  -  A5 -  -  F5 - "],
        ["Cm", "G5 .  G5 .  Eb5 - F5 - "],
        ["Gm", "G5 -  -  -  -  -  .  . "],
      ],
    },
    {
      name: "Cooling",
      intensity: "low",
      bass: "0--- ---- 0-.. 2-.. | 0--- ---- 3-.. 2-..",
      bars: [
        ["Cm", "Eb5 - -  -  C5 -  G4 - "],
        ["Gm", "Bb4 - -  -  .  G4 .  G4"],
        ["Cm", "C5 -  -  D5 Eb5 - G5 - "],
        ["Bb", "D5 -  -  -  .  Bb4 . Bb4"],
        ["Eb", "Eb5 - -  -  Bb4 - G4 - "],
        ["F", " A4 -  -  -  .  F4 .  F4"],
        ["Eb", "G4 -  Bb4 - Eb5 - G5 - "],
        ["F", " A4 C5 F5 C5 F5 G5 A5 - "],
      ],
    },
    {
      name: "Overtime",
      intensity: "high",
      bass: "0.03 0.03 0.03 2.3. | 0.03 0.03 3.2. 1.2.",
      bars: [
        ["Gm", "G5 .  G5 .  Bb5 - A5 G5"],
        ["Bb", "F5 -  D5 F5 -  G5 F5 D5"],
        ["Eb", "G5 .  G5 .  Bb5 - C6 Bb5"],
        ["F", " A5 -  F5 C5 -  F5 A5 - "],
        ["Gm", "Bb5 . Bb5 . G5 -  D5 G5"],
        ["Cm", "Eb5 - G5 Eb5 C5 - D5 Eb5"],
        ["Dm", "F5 .  D5 .  A4 -  C5 A4"],
        ["Gm", "G4 .  G4 .  G4 -  .  . "],
      ],
    },
  ],
} satisfies Theme;
