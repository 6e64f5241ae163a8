import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { DEATH_CUES, SHOT_LAUNCH_MS } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Her warnings are the sounds of a shop: an abacus, a counter's bell, coins and running sand. */
export default {
  death: [...DEATH_CUES.large, ...arpeggio("bell", 0.16, "B4", [6, 5, 4, 3, 2, 1, 0], 0.125)],
  states: {
    leap: [["gust", 0.36, { pitch: "F#4" }]],
    escape: [
      ["dive", 0.26, { pitch: "B5" }],
      ["steam", 0.4, { after: 1 }],
      ["boom", 0.34, { pitch: "B3", after: 1 }],
    ],
    stagger: arpeggio("hop", 0.3, "B3", [3, 2, 1, 0], 0.25),
  },
  moves: {
    jab: {
      telegraph: [["scrape", 0.36, { pitch: "F#5" }], ...arpeggio("woodblock", 0.26, "B5", [0, 0], 0.5)],
      release: [["swing", 0.42, { pitch: "E4" }]],
    },
    twirl: {
      telegraph: arpeggio("hop", 0.4, "B2", [0, 1, 2, 3], 0.25),
      release: [["gust", 0.46, { pitch: "B3" }]],
    },
    foreclose: {
      telegraph: [
        ["bell", 0.26, { pitch: "F#6", tone: 0 }],
        ["horn", 0.22, { pitch: "B2", tone: 0, hold: 0.8 }],
        ["horn", 0.24, { pitch: "B2", tone: 3, hold: 0.8, after: 1 }],
      ],
      release: [
        ["gust", 0.46, { pitch: "A3" }],
        ["boom", 0.32, { pitch: "E4" }],
      ],
    },
    hourglass: {
      telegraph: [["steam", 0.16], ...arpeggio("glass", 0.17, "F#5", [3, 2, 1, 0], 0.5)],
      release: [
        ["shatter", 0.34],
        ["boom", 0.24, { pitch: "F#4" }],
      ],
    },
    coins: {
      telegraph: [["chain", 0.26], ...arpeggio("bell", 0.15, "B5", [0, 2], 0.5)],
      release: [0, 67, 134].map((ms) => ["clank", 0.2, { pitch: "B5", tone: 0, delayMs: SHOT_LAUNCH_MS + ms }]),
    },
  },
} satisfies EnemySound;
