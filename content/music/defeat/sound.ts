import type { Theme } from "../../../client/audio/score/theme.ts";

/** Plays once when a run is lost. */
export default {
  scale: "D Eb F G A Bb C",
  sections: [
    {
      name: "Defeat",
      intensity: "calm",
      bass: "0--- ---- ---- ----",
      bars: [
        ["Eb", "D5 -  -  Bb4 G4 -  Eb4 -"],
        ["Dm", "D4 -  -  -   -  -  -   -"],
      ],
    },
  ],
} satisfies Theme;
