import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { HeroSound } from "../../../client/audio/sound-definitions.ts";

export default {
  acts: {
    strike1: [["swing", 0.36, { pitch: "D4" }]],
    strike2: [["swing", 0.38, { pitch: "E4" }]],
    strike3: [
      ["swing", 0.44, { pitch: "B3" }],
      ["chain", 0.16],
    ],
    slam: [
      ["boom", 0.5],
      ["chain", 0.26],
      ["horn", 0.14, { pitch: "A2", tone: 0, hold: 0.44 }],
    ],
    dash: [["gust", 0.42]],
    jump: [["hop", 0.28, { pitch: "D4", tone: 0 }]],
    // The wanderer neither parries nor drops a field. These serve any hero that does, and has no sound of its own.
    parry: [["clank", 0.3, { pitch: "D5" }]],
    field: [["sonar", 0.24, { pitch: "D4" }]],
    sheltered: [["clank", 0.2, { pitch: "A3" }]],
    fizzle: [["woodblock", 0.26, { pitch: "Ab3" }]],
  },
  spawn: arpeggio("bell", 0.18, "D5", [0, 2], 0.25),
  hurt: [
    ["crunch", 0.26, { pitch: "B3" }],
    ["buzz", 0.18, { pitch: "D3" }],
  ],
  interrupted: [
    ["crunch", 0.5, { pitch: "B3" }],
    ["taiko", 0.36, { pitch: "Ab2" }],
    ["buzz", 0.3, { pitch: "D2" }],
  ],
  dodge: [["gust", 0.2, { pitch: "E4" }], ...arpeggio("glass", 0.13, "D6", [0, 2], 0.1)],
  down: [
    ["boom", 0.4],
    ["dive", 0.36, { pitch: "D4" }],
  ],
  revive: [["riser", 0.2], ...arpeggio("bell", 0.2, "D4", [0, 1, 2, 3, 4, 6], 0.125)],
} satisfies HeroSound;
