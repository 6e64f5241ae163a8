import type { Theme } from "../../../client/audio/score/theme.ts";

/** Plays once when a run is won. */
export default {
  scale: "D E F# G A C",
  sections: [
    {
      name: "Victory",
      intensity: "sting",
      bass: "0--- --0- 2--- 3-2- | 0--- ---- ---- ----",
      bars: [
        ["C", "G4 C5 E5 G5 -  E5 G5 A5"],
        ["D", "D6 -  -  -  -  -  -  - "],
      ],
    },
  ],
} satisfies Theme;
