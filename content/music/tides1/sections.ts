/** The sections that the `tides` themes share. "Thirteen Tides" is in D Dorian, and its hook stresses the raised sixth, B. */
import type { ThemeSection } from "../../../client/audio/score/theme.ts";

export const SCALE = "D E F G A B C";

/** A bass line of three, three and two sixteenths. */
const TRESILLO = "0--0 --0- 0--0 --2- | 0--0 --0- 0--3 --2-";
export const GALLOP = "0-00 3-00 0-00 3-20 | 0-00 3-00 0-03 2-1-";

export const RIPPLE: ThemeSection = {
  name: "Ripple",
  intensity: "low",
  bass: "0--- --0- ---- 2-3- | 0--- --0- ---- 2-0-",
  bars: [
    ["Dm", "D4  F4  A4  -   .   A4  C5  A4 "],
    ["G", " B4  -   -   G4  -   -   .   .  "],
    ["Dm", "D4  F4  A4  -   .   A4  C5  D5 "],
    ["G", " B4  -   -   D5  -   -   .   .  "],
    ["F", " C5  -   A4  C5  F5  -   E5  D5 "],
    ["C", " E5  -   -   C5  -   -   G4  -  "],
    ["G", " B4  -   D5  B4  G4  -   A4  B4 "],
    ["Am", "A4  -   -   -   -   -   .   .  "],
  ],
};

export const FLOOD: ThemeSection = {
  name: "Flood",
  intensity: "mid",
  bass: TRESILLO,
  bars: [
    ["Dm", "D5  F5  A5  -   .   A5  G5  F5 "],
    ["G", " G5  -   -   D5  -   -   B4  -  "],
    ["Dm", "D5  F5  A5  -   .   A5  C6  A5 "],
    ["G", " B5  -   -   G5  -   -   .   .  "],
    ["F", " A5  -   -   F5  -   -   C5  F5 "],
    ["C", " G5  -   -   E5  -   -   C5  E5 "],
    ["G", " D5  -   B4  D5  G5  -   F5  E5 "],
    ["Dm", "D5  -   -   -   -   -   .   .  "],
  ],
};

export const CROSSCURRENT: ThemeSection = {
  name: "Crosscurrent",
  intensity: "mid",
  bass: "0-.0 .-2- 0-.0 .-3- | 0-.0 .-2- 3-2- 1-0-",
  bars: [
    ["Am", ".   E5  .   E5  C5  -   A4  -  "],
    ["Em", ".   B4  .   B4  G4  A4  B4  -  "],
    ["F", " .   C5  .   C5  A4  C5  F5  -  "],
    ["G", " D5  -   -   B4  -   -   .   .  "],
    ["Am", ".   E5  .   E5  A5  -   E5  -  "],
    ["Em", ".   G5  .   G5  E5  D5  B4  -  "],
    ["F", " A4  C5  F5  -   C5  F5  A5  -  "],
    ["G", " G5  -   D5  -   G5  A5  B5  -  "],
  ],
};

export const RIPTIDE: ThemeSection = {
  name: "Riptide",
  intensity: "high",
  bass: TRESILLO,
  bars: [
    ["Dm", "A5  -   -   F5  -   -   D5  F5 "],
    ["C", " G5  -   -   E5  -   -   C5  E5 "],
    ["G", " D5  G5  B5  -   .   B5  A5  G5 "],
    ["Dm", "A5  -   -   -   -   -   F5  G5 "],
    ["F", " A5  -   -   C6  -   -   A5  F5 "],
    ["C", " G5  -   -   C6  -   -   G5  E5 "],
    ["G", " D5  G5  B5  -   D6  -   B5  G5 "],
    ["Am", "A5  -   -   -   E5  -   C5  -  "],
  ],
};

export const SPRING_TIDE: ThemeSection = {
  name: "Spring Tide",
  intensity: "high",
  bass: "0-30 -30- 0-30 -32- | 0-30 -30- 0-3- 2-1-",
  bars: [
    ["F", " F5  A5  C6  -   -   -   A5  C6 "],
    ["G", " B5  -   -   -   G5  -   D5  -  "],
    ["Em", "E5  G5  B5  -   -   -   G5  B5 "],
    ["Am", "A5  -   -   -   E5  -   C5  -  "],
    ["F", " F5  A5  C6  -   -   -   D6  C6 "],
    ["G", " B5  -   G5  B5  D6  -   -   -  "],
    ["C", " C6  -   -   G5  -   -   E5  G5 "],
    ["Am", "A5  -   G5  E5  C5  -   E5  -  "],
  ],
};
