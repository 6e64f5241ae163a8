import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { DEATH_CUES, SHOT_LAUNCH_MS } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** What must be jumped is announced by a run up the chord, and what needs a dash by a horn. */
export default {
  death: [...DEATH_CUES.large, ...arpeggio("churchBell", 0.14, "D4", [5, 4, 3, 2, 1, 0], 0.25)],
  states: {
    cast: [["chain", 0.3], ...arpeggio("churchBell", 0.16, "D4", [0, 1, 2], 1)],
    stagger: [
      ["dive", 0.24, { pitch: "A5" }],
      ["boom", 0.36, { pitch: "D4", after: 0.5 }],
    ],
  },
  moves: {
    toll: {
      telegraph: [["horn", 0.24, { pitch: "D3", tone: 0, hold: 0.8 }]],
      release: [
        ["swing", 0.36, { pitch: "A3" }],
        ["churchBell", 0.24, { pitch: "D4", tone: 0, hold: 2 }],
      ],
    },
    droppedBeat: {
      // The second horn fills the beat that he lets go by.
      telegraph: [["scrape", 0.3, { pitch: "D4" }], ...arpeggio("horn", 0.24, "A2", [0, 3], 1)],
      release: [
        ["boom", 0.34, { pitch: "D4" }],
        ["churchBell", 0.26, { pitch: "D3", tone: 0, hold: 2 }],
      ],
    },
    ropeLash: {
      telegraph: arpeggio("hop", 0.38, "D3", [0, 1, 2, 3], 0.25),
      release: [
        ["gust", 0.4, { pitch: "A3" }],
        ["clap", 0.4],
      ],
    },
    bellDrop: {
      telegraph: [["dive", 0.26, { pitch: "D6" }]],
      release: [
        ["anvil", 0.24, { pitch: "A3", tone: 0 }],
        ["boom", 0.26, { pitch: "A4" }],
      ],
    },
    peal: {
      telegraph: arpeggio("chime", 0.22, "A4", [0, 1, 2, 3], 0.25),
      release: [0, 1, 2].map((tone) => ["bell", 0.18, { pitch: "A5", tone, delayMs: SHOT_LAUNCH_MS + 60 * tone }]),
    },
    knell: {
      telegraph: [
        ["charge", 0.24, { pitch: "D4", tone: 0 }],
        ["horn", 0.22, { pitch: "A2", tone: 0, hold: 0.8 }],
      ],
      release: [["gong", 0.34, { pitch: "A3", hold: 1.5 }]],
    },
  },
} satisfies EnemySound;
