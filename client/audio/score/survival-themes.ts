import type { ThemeSection, Theme } from "./theme.ts";

/** "Thirteen Tides" is in D Dorian. Its hook runs up from the key note and leans on the raised sixth, B. */
const dorian = (...sections: ThemeSection[]): Theme => ({ scale: "D E F G A B C", sections });

/** Three, three and two sixteenths: the horde's gait. */
const GAIT = "0--0 --0- 0--0 --2- | 0--0 --0- 0--3 --2-";
const GALLOP = "0-00 3-00 0-00 3-20 | 0-00 3-00 0-03 2-1-";

const RIPPLE: ThemeSection = {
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

const FLOOD: ThemeSection = {
  name: "Flood",
  intensity: "mid",
  bass: GAIT,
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

const CROSSCURRENT: ThemeSection = {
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

const RIPTIDE: ThemeSection = {
  name: "Riptide",
  intensity: "high",
  bass: GAIT,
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

const SPRING_TIDE: ThemeSection = {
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

const THIRTEENTH_WAVE: ThemeSection = {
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
};

const BREAKERS: ThemeSection = {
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
};

/** The rounds before the last are shared evenly among these. Each starts further into the tune, and harder. */
export const ROUND_THEMES: readonly Theme[] = [
  dorian(RIPPLE, FLOOD),
  dorian(FLOOD, CROSSCURRENT, RIPTIDE),
  dorian(CROSSCURRENT, RIPTIDE, SPRING_TIDE),
  dorian(RIPTIDE, { ...CROSSCURRENT, intensity: "high" }, SPRING_TIDE, { ...FLOOD, intensity: "boss", bass: GALLOP }),
];

export const CLIMAX_THEME = dorian(
  THIRTEENTH_WAVE,
  BREAKERS,
  { ...RIPTIDE, intensity: "boss", bass: GALLOP },
  { ...SPRING_TIDE, intensity: "boss", bass: GALLOP },
);

/** "Low Tide": the hook and Spring Tide at half their speed. */
export const UPGRADE_THEME = dorian(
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
);
