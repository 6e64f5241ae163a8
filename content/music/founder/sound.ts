import type { Theme } from "../../../client/audio/score/theme.ts";
import { FOUNDRY_ARRANGEMENTS } from "../foundry/arrangements.ts";

/** "One a Night": the foundry's hammer motif in C harmonic minor. Each bar of "Links" starts on the last note of the one before. */
export default {
  scale: "C D Eb F G Ab B",
  arrangements: FOUNDRY_ARRANGEMENTS,
  sections: [
    {
      name: "Ladle",
      intensity: "boss",
      bass: "0.0. 0.3. 0.0. 2.3. | 0.0. 0.3. 2.2. 1.0.",
      bars: [
        ["Cm", "C5 .  C5 .  Eb5 - D5 C5"],
        ["Cm", "G5 -  -  Ab5 G5 - Eb5 -"],
        ["Ab", "C5 .  C5 .  Eb5 - F5 Eb5"],
        ["G", " D5 -  -  B4 G4 -  .  . "],
        ["Fm", "F5 .  F5 .  Ab5 - G5 F5"],
        ["Cm", "Eb5 - -  F5 G5 -  C5 - "],
        ["Ddim", "D5 . D5 . F5 -  Ab5 F5"],
        ["G", " G5 -  D5 -  B4 -  G4 B4"],
      ],
    },
    {
      name: "Links",
      intensity: "high",
      bass: "0-.0 -.3- 0-.0 -.2-",
      bars: [
        ["Cm", "C5 -  G4 C5 -  D5 Eb5 -"],
        ["Ab", "Eb5 - C5 Eb5 - G5 Ab5 -"],
        ["Fm", "Ab5 - F5 C5 -  Eb5 F5 -"],
        ["Bdim", "F5 - D5 B4 - C5 D5 - "],
        ["G", " D5 -  B4 D5 -  F5 G5 - "],
        ["Cm", "G5 -  Eb5 G5 - B5 C6 - "],
        ["Fm", "C6 -  Ab5 F5 - Ab5 G5 -"],
        ["G", " G5 -  -  -  D5 -  B4 - "],
      ],
    },
    {
      name: "Quench",
      intensity: "mid",
      bass: "0--- --0. 2--- --2. | 0--- --0. 3--- 2---",
      bars: [
        ["Ab", "Ab4 - -  -  C5 -  Eb5 -"],
        ["Cm", "G4 -  -  -  .  G4 .  G4"],
        ["Fm", "F4 -  -  -  Ab4 - C5 - "],
        ["G", " B4 -  -  -  .  G4 .  G4"],
        ["Ab", "C5 -  -  -  Eb5 - Ab5 -"],
        ["Fm", "F5 -  -  -  .  C5 .  C5"],
        ["Ddim", "D5 - F5 - Ab5 - F5 - "],
        ["G", " G4 B4 D5 F5 G5 Ab5 B5 -"],
      ],
    },
    {
      name: "White Heat",
      intensity: "boss",
      bass: "0030 0.30 0030 2.3. | 0030 0.30 3.2. 1.2.",
      bars: [
        ["Cm", "C6 .  C6 .  G5 -  Ab5 G5"],
        ["Fm", "F5 -  Ab5 C6 - Ab5 F5 -"],
        ["G", " B5 .  B5 .  G5 -  F5 D5"],
        ["Cm", "Eb5 - G5 C6 -  G5 Eb5 -"],
        ["Ab", "Ab5 . Ab5 . C6 -  Ab5 Eb5"],
        ["Fm", "F5 G5 Ab5 G5 F5 Eb5 D5 C5"],
        ["G", " D5 .  D5 .  G5 -  D5 B4"],
        ["Cm", "C5 .  C5 .  C5 -  G4 B4"],
      ],
    },
  ],
} satisfies Theme;
