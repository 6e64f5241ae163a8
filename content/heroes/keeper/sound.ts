import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { HeroSound } from "../../../client/audio/sound-definitions.ts";

/** Iron and timber, pitched low. */
export default {
  acts: {
    strike1: [
      ["swing", 0.32, { pitch: "A3" }],
      ["ironPipe", 0.12, { pitch: "D4", tone: 0 }],
    ],
    strike2: [
      ["swing", 0.34, { pitch: "B3" }],
      ["ironPipe", 0.12, { pitch: "D4", tone: 1 }],
    ],
    strike3: [
      ["swing", 0.4, { pitch: "F3" }],
      ["ironPipe", 0.18, { pitch: "D3", tone: 0 }],
    ],
    slam: [
      ["boom", 0.5],
      ["churchBell", 0.22, { pitch: "D3", tone: 0 }],
    ],
    dash: [
      ["clank", 0.24, { pitch: "D3" }],
      ["taiko", 0.2, { pitch: "A2" }],
    ],
    parry: [
      ["anvil", 0.3, { pitch: "D5", tone: 0 }],
      ["chime", 0.16, { pitch: "D6", tone: 2, after: 0.125 }],
    ],
    jump: [["hop", 0.28, { pitch: "G3", tone: 0 }]],
  },
  spawn: arpeggio("churchBell", 0.14, "D4", [0, 2], 0.5),
  hurt: [
    ["clank", 0.22, { pitch: "F3" }],
    ["buzz", 0.16, { pitch: "D3" }],
  ],
  dodge: [["clank", 0.24, { pitch: "A4" }]],
  down: [
    ["boom", 0.44],
    ["ironPipe", 0.26, { pitch: "D3" }],
    ["dive", 0.3, { pitch: "A3" }],
  ],
} satisfies HeroSound;
