import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { HeroSound } from "../../../client/audio/sound-definitions.ts";

/** The chain goes tick, tock, and then strikes the hour. */
export default {
  acts: {
    strike1: [
      ["swing", 0.28, { pitch: "E4" }],
      ["escapement", 0.22, { pitch: "A5" }],
    ],
    strike2: [
      ["swing", 0.28, { pitch: "D4" }],
      ["escapement", 0.22, { pitch: "D5" }],
    ],
    strike3: [
      ["swing", 0.34, { pitch: "B3" }],
      ["chime", 0.16, { pitch: "D5", tone: 0 }],
    ],
    slam: [
      ["boom", 0.44],
      ["gong", 0.2],
    ],
    dash: [["gust", 0.3], ...arpeggio("escapement", 0.14, "D5", [0, 1, 2], 0.125)],
    field: [["sonar", 0.2, { pitch: "D4" }], ...arpeggio("musicBox", 0.2, "D5", [3, 1, 2, 0], 0.25)],
    jump: [
      ["hop", 0.26, { pitch: "F4", tone: 0 }],
      ["escapement", 0.12, { pitch: "A5" }],
    ],
  },
  spawn: arpeggio("musicBox", 0.18, "D5", [2, 0, 1], 0.25),
  hurt: [
    ["crunch", 0.24, { pitch: "B3" }],
    ["clank", 0.16, { pitch: "Ab4" }],
  ],
  dodge: [["gust", 0.18, { pitch: "E4" }], ...arpeggio("musicBox", 0.14, "D6", [0, 2], 0.125)],
  down: [["boom", 0.36], ...arpeggio("musicBox", 0.2, "D5", [3, 2, 1, 0], 0.5)],
} satisfies HeroSound;
