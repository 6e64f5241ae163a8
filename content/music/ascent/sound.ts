import type { Theme } from "../../../client/audio/score/theme.ts";
import { HIGHLAND } from "./arrangements.ts";

/** "Above the Waterline" is in E Dorian. Its hook climbs two fourths, and each section starts it higher. */
export default {
  scale: "E F# G A B C# D",
  arrangements: HIGHLAND,
  sections: [
    {
      name: "First Step",
      intensity: "low",
      bass: "0--- --2- ---- 0--- | 0--- --2- ---- 3-2-",
      bars: [
        ["Em", "B4  -   -   E5  -   -   A5  G5 "],
        ["Em", "E5  -   -   -   .   .   D5  E5 "],
        ["A", " C#5 -   -   E5  -   -   A4  B4 "],
        ["A", " C#5 -   -   -   .   .   .   .  "],
        ["G", " B4  -   -   D5  -   -   G5  F#5"],
        ["D", " F#5 -   -   D5  -   -   A4  -  "],
        ["Bm", "B4  -   D5  F#5 -   -   E5  D5 "],
        ["Em", "E5  -   -   -   -   -   .   .  "],
      ],
    },
    {
      name: "Switchback",
      intensity: "mid",
      bass: "0-.0 ..2- .0.. 3-2-",
      bars: [
        ["G", " D5  -   -   G5  -   -   B5  A5 "],
        ["D", " A5  F#5 -   D5  -   -   .   .  "],
        ["A", " E5  -   -   A5  -   -   C#6 B5 "],
        ["Em", "B5  G5  -   E5  -   -   .   .  "],
        ["G", " G5  F#5 E5  D5  -   B4  D5  -  "],
        ["A", " A5  G5  F#5 E5  -   C#5 E5  -  "],
        ["Bm", "F#5 -   -   B5  -   -   A5  F#5"],
        ["Bsus", "E5 -  -   F#5 -   -   .   .  "],
      ],
    },
    {
      name: "Looking Down",
      intensity: "low",
      bass: "0--- ---- 2--- --1-",
      bars: [
        ["D", " A5  -   -   -   F#5 -   D5  -  "],
        ["F#m", "C#5 -  -   -   .   A4  C#5 E5 "],
        ["G", " G5  -   -   -   D5  -   B4  -  "],
        ["Em", "G4  -   -   -   .   E4  G4  B4 "],
        ["Bm", "D5  -   -   C#5 B4  -   F#4 -  "],
        ["G", " G4  -   B4  -   D5  -   E5  -  "],
        ["Asus", "E5 -  -   -   D5  -   -   -  "],
        ["A", " C#5 -   E5  -   A5  -   .   .  "],
      ],
    },
    {
      name: "Open Sky",
      intensity: "high",
      bass: "0-0. 0.2- 0.0. 3-2- | 0-0. 0.2- 0.3. 2-1-",
      bars: [
        ["Em", "E5  -   -   B5  -   -   E6  D6 "],
        ["G", " B5  -   -   G5  -   A5  B5  -  "],
        ["A", " C#6 -   -   A5  -   -   E5  G5 "],
        ["D", " F#5 -   -   A5  -   -   .   .  "],
        ["G", " G5  -   -   B5  -   -   D6  C#6"],
        ["Bm", "B5  -   -   F#5 -   A5  B5  -  "],
        ["A", " A5  -   E5  C#5 -   E5  F#5 G5 "],
        ["Em", "E5  -   -   -   -   -   .   .  "],
      ],
    },
  ],
} satisfies Theme;
