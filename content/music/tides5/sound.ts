import type { Theme } from "../../../client/audio/score/theme.ts";
import { GALLOP, RIPTIDE, SCALE, SPRING_TIDE } from "../tides1/sections.ts";

/** The climax of "Thirteen Tides". */
export default {
  scale: SCALE,
  sections: [
    {
      name: "Thirteenth Wave",
      intensity: "boss",
      bass: GALLOP,
      bars: [
        ["Dm", "D5  F5  A5  D5  F5  A5  D6  -  "],
        ["Dm", "C6  A5  .   A5  C6  A5  G5  F5 "],
        ["G", " D5  G5  B5  D5  G5  B5  D6  -  "],
        ["G", " B5  G5  .   G5  B5  G5  F5  E5 "],
        ["F", " C5  F5  A5  C5  F5  A5  C6  -  "],
        ["Em", "B5  G5  .   G5  B5  G5  E5  B4 "],
        ["F", " A5  -   -   A5  -   -   C6  -  "],
        ["G", " B5  -   -   B5  -   -   D6  -  "],
      ],
    },
    {
      name: "Breakers",
      intensity: "boss",
      bass: GALLOP,
      bars: [
        ["Dm", "D6  -   -   -   -   -   C6  A5 "],
        ["Am", "C6  -   -   -   -   -   A5  E5 "],
        ["G", " B5  -   -   -   -   -   A5  G5 "],
        ["Dm", "A5  -   -   -   D5  F5  A5  C6 "],
        ["F", " C6  -   -   A5  -   -   F5  A5 "],
        ["G", " D6  -   -   B5  -   -   G5  B5 "],
        ["Am", "E6  -   -   C6  -   -   A5  C6 "],
        ["C", " E6  -   D6  -   C6  -   G5  -  "],
      ],
    },
    { ...RIPTIDE, intensity: "boss", bass: GALLOP },
    { ...SPRING_TIDE, intensity: "boss", bass: GALLOP },
  ],
} satisfies Theme;
