import type { Theme } from "../../../client/audio/score/theme.ts";

/**
 * "Harbour Lights": a pentatonic tune over D minor. Its first bar is the hook, which the other themes quote. The chorus
 * comes second, because a good player reaches the boss in half a minute.
 */
export default {
  scale: "D E F G A Bb C",
  sections: [
    {
      name: "Quay",
      intensity: "low",
      bass: "0--- --0- ..0- 2-0- | 0--- --0- ..0- 3-2-",
      bars: [
        ["Dm", "D5 -  -  A4 C5 -  D5 - "],
        ["Dm", "F5 -  D5 C5 D5 -  -  - "],
        ["Bb", "F5 -  -  D5 F5 -  G5 - "],
        ["C", " G5 -  F5 D5 C5 -  -  . "],
        ["Dm", "D5 -  -  A4 C5 -  D5 - "],
        ["F", " F5 -  D5 C5 A4 -  -  - "],
        ["Gm", "G4 -  -  A4 D5 -  C5 - "],
        ["Am", "C5 -  A4 -  .  D5 F5 G5"],
      ],
    },
    {
      name: "Lanterns",
      intensity: "high",
      bass: "0-3. 0-3. 0-3. 0-30 | 0-3. 0-3. 0-3- 2-1-",
      bars: [
        ["Bb", "A5 -  -  G5 -  -  F5 - "],
        ["C", " G5 -  -  C5 -  -  D5 F5"],
        ["Dm", "A5 -  -  G5 -  -  F5 G5"],
        ["F", " A5 -  C6 -  A5 -  -  . "],
        ["Gm", "G5 -  -  F5 -  -  D5 - "],
        ["Bb", "F5 -  -  D5 -  -  C5 D5"],
        ["C", " G5 -  -  D5 -  -  C5 - "],
        ["Dm", "D5 -  -  -  -  -  .  . "],
      ],
    },
    {
      name: "Undertow",
      intensity: "low",
      bass: "0--- ---- --0- 2--- | 0--- ---- --3- 2-0-",
      bars: [
        ["Gm", "G4 -  -  -  -  -  D4 - "],
        ["Gm", "F4 -  -  -  G4 -  -  - "],
        ["Dm", "A4 -  -  -  -  -  G4 F4"],
        ["Dm", "D4 -  -  -  -  -  .  . "],
        ["Bb", "F4 -  -  D4 F4 -  G4 - "],
        ["F", " A4 -  -  F4 A4 -  C5 - "],
        ["Gm", "D5 -  -  C5 D5 -  F5 - "],
        ["C", " G5 -  -  -  .  G4 A4 C5"],
      ],
    },
    {
      name: "Tide",
      intensity: "mid",
      bass: "0-.0 ..0- 0-.0 ..2- | 0-.0 ..0- 0-3- 2-1-",
      bars: [
        ["Dm", "D5 -  -  A4 C5 -  D5 - "],
        ["Dm", "F5 -  D5 C5 D5 -  F5 G5"],
        ["Bb", "A5 -  -  F5 G5 -  F5 - "],
        ["C", " G5 -  F5 D5 C5 -  -  . "],
        ["Gm", "D5 -  -  G4 C5 -  D5 - "],
        ["Am", "C5 -  A4 C5 G5 -  -  - "],
        ["Bb", "F5 -  -  D5 F5 -  G5 - "],
        ["C", " G5 -  -  -  .  D5 F5 G5"],
      ],
    },
    {
      name: "Beacon",
      intensity: "high",
      bass: "0-3. 0-3. 0-3. 0-30 | 0-3. 0-3. 0-3- 2-1-",
      bars: [
        ["Bb", "A5 -  -  G5 -  -  F5 - "],
        ["C", " G5 -  -  C5 -  -  D5 F5"],
        ["Dm", "A5 -  -  G5 -  -  F5 G5"],
        ["F", " A5 -  C6 -  D6 -  C6 A5"],
        ["Bb", "D6 -  -  C6 -  -  A5 - "],
        ["C", " C6 -  -  A5 -  -  G5 - "],
        ["Bb", "F5 -  -  D5 F5 -  G5 - "],
        ["Am", "A5 -  G5 -  C5 -  A4 - "],
      ],
    },
  ],
} satisfies Theme;
