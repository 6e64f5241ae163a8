import type { Theme } from "../../../client/audio/score/theme.ts";
import { SCALE } from "../tides1/sections.ts";

/** "Low Tide" is the hook of "Thirteen Tides" and its Spring Tide section, at half speed. */
export default {
  scale: SCALE,
  ignoresGroove: true,
  sections: [
    {
      name: "Low Tide",
      intensity: "calm",
      bass: "0--- ---- ---- 2---",
      bars: [
        ["Dm", ".   .   .   .   D4  -   F4  -  "],
        ["Dm", "A4  -   -   -   C5  -   A4  -  "],
        ["G", " B4  -   -   -   -   -   G4  -  "],
        ["G", " D4  -   -   -   -   -   .   .  "],
        ["F", " C5  -   -   -   A4  -   C5  -  "],
        ["C", " E5  -   -   -   C5  -   G4  -  "],
        ["G", " B4  -   -   -   G4  -   B4  -  "],
        ["Am", "A4  -   -   -   -   -   .   .  "],
      ],
    },
    {
      name: "Rock Pools",
      intensity: "calm",
      bass: "0--- ---- 2--- 3---",
      bars: [
        ["F", " F4  -   A4  -   C5  -   -   -  "],
        ["G", " B4  -   -   -   G4  -   -   .  "],
        ["Em", "E4  -   G4  -   B4  -   -   -  "],
        ["Am", "A4  -   -   -   E4  -   -   .  "],
        ["F", " F4  -   A4  -   C5  -   D5  C5 "],
        ["G", " B4  -   -   -   D5  -   -   -  "],
        ["C", " C5  -   -   -   G4  -   E4  -  "],
        ["Dm", "D4  -   -   -   -   -   .   .  "],
      ],
    },
  ],
} satisfies Theme;
