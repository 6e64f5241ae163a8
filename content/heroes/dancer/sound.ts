import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { HeroSound } from "../../../client/audio/sound-definitions.ts";

/** Short and high, since two may sound in a beat. The chain climbs the chord. */
export default {
  acts: {
    strike1: [
      ["swing", 0.22, { pitch: "A4" }],
      ["pizzicato", 0.16, { pitch: "D5", tone: 0 }],
    ],
    strike2: [
      ["swing", 0.22, { pitch: "B4" }],
      ["pizzicato", 0.16, { pitch: "D5", tone: 1 }],
    ],
    strike3: [
      ["tambourine", 0.2],
      ["pizzicato", 0.2, { pitch: "D5", tone: 2 }],
    ],
    slam: [["handDrum", 0.42, { pitch: "D3" }], ["clap", 0.3], ...arpeggio("dulcimer", 0.12, "D5", [3, 2, 0], 0.125)],
    dash: [
      ["gust", 0.3, { pitch: "A4" }],
      ["tambourine", 0.14],
    ],
    jump: [["hop", 0.24, { pitch: "A4", tone: 0 }]],
  },
  spawn: arpeggio("dulcimer", 0.16, "D5", [0, 1, 2, 3], 0.125),
  hurt: [
    ["crunch", 0.24, { pitch: "E4" }],
    ["buzz", 0.18, { pitch: "A3" }],
  ],
  dodge: arpeggio("dulcimer", 0.14, "D6", [0, 2], 0.125),
  down: [
    ["shatter", 0.3],
    ["dive", 0.34, { pitch: "A4" }],
  ],
} satisfies HeroSound;
