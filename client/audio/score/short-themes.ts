import type { Theme } from "./theme.ts";

/** "Slack Water": the hook at half speed and in the relative major, for the title, the lobby and the tutorial. */
export const CALM_THEME: Theme = {
  scale: "F G A Bb C D E",
  sections: [
    {
      name: "Ebb",
      intensity: "calm",
      bass: "0--- ---- --2- ---- | 0--- ---- --3- 2---",
      bars: [
        ["Bb", "D5 -  -  -  -  -  A4 - "],
        ["F", " C5 -  -  -  D5 -  -  - "],
        ["Gm", "F5 -  -  -  D5 -  C5 - "],
        ["Dm", "D5 -  -  -  -  -  .  . "],
        ["Bb", ".  .  F4 G4 D5 -  -  - "],
        ["F", " C5 -  -  -  A4 -  -  - "],
        ["Gm", "G4 -  -  A4 D5 -  -  - "],
        ["C", " C5 -  -  -  -  -  .  . "],
      ],
    },
    {
      name: "Flow",
      intensity: "calm",
      bass: "0--- --0- --2- ---- | 0--- --0- --3- 2---",
      bars: [
        ["Dm", "A4 -  -  C5 D5 -  F5 - "],
        ["Am", "G5 -  -  -  C5 -  -  . "],
        ["Bb", "F5 -  -  G5 F5 -  D5 - "],
        ["F", " C5 -  -  -  -  -  .  . "],
        ["Gm", "D5 -  -  F5 D5 -  C5 - "],
        ["C", " G4 -  -  A4 C5 -  G4 - "],
        ["F", " F4 -  -  -  -  -  -  - "],
        ["F", " .  .  .  .  .  .  A4 C5"],
      ],
    },
  ],
};

export const VICTORY_THEME: Theme = {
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
};

export const DEFEAT_THEME: Theme = {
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
};
