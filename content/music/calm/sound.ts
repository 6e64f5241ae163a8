import type { Theme } from "../../../client/audio/score/theme.ts";

/** "Slack Water" is Level 1's hook at half speed and in the relative major. The menus play it too. */
export default {
  scale: "F G A Bb C D E",
  kickLevel: 0.5,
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
} satisfies Theme;
