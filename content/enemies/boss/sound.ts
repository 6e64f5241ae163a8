import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { DEATH_CUES, SHOT_LAUNCH_MS } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Its blades scrape over a horn, and its shots charge. */
export default {
  death: DEATH_CUES.large,
  moves: {
    combo1: {
      telegraph: [
        ["scrape", 0.36, { pitch: "D5" }],
        ["horn", 0.18, { pitch: "D3", tone: 0, hold: 0.4 }],
      ],
      release: [["swing", 0.44, { pitch: "B3" }]],
    },
    combo2: {
      telegraph: [
        ["scrape", 0.36, { pitch: "F5" }],
        ["horn", 0.18, { pitch: "D3", tone: 1, hold: 0.16 }],
        ["horn", 0.18, { pitch: "D3", tone: 1, hold: 0.24, after: 0.5 }],
      ],
      release: [["swing", 0.44, { pitch: "C4" }]],
    },
    combo3: {
      telegraph: [["chain", 0.24], ...arpeggio("hop", 0.42, "D3", [0, 1, 2, 3], 0.25)],
      release: [["boom", 0.42, { pitch: "B3" }]],
    },
    thrust: {
      telegraph: [
        ["horn", 0.22, { pitch: "Eb4", hold: 0.8 }],
        ["scrape", 0.44, { pitch: "D6", after: 0.25 }],
      ],
      release: [
        ["gust", 0.5, { pitch: "B3" }],
        ["boom", 0.3, { pitch: "E4" }],
      ],
    },
    stream: {
      telegraph: [0, 3].map((tone) => ["charge", 0.16, { pitch: "D3", tone, hold: 1 }]),
      release: [0, 70, 140].map((ms) => ["shot", 0.42, { pitch: "A3", delayMs: SHOT_LAUNCH_MS + ms }]),
    },
    wave: {
      telegraph: arpeggio("shot", 0.42, "D4", [0, 1, 2, 3], 0.25),
      release: [["dive", 0.26, { pitch: "A4", delayMs: SHOT_LAUNCH_MS }]],
    },
    twoWay: {
      telegraph: [
        ["charge", 0.15, { pitch: "D5", hold: 1 }],
        ["charge", 0.15, { pitch: "Eb5", hold: 1 }],
      ],
      release: [
        ["dive", 0.24, { pitch: "D5", delayMs: SHOT_LAUNCH_MS }],
        ["boom", 0.3, { pitch: "E4", delayMs: SHOT_LAUNCH_MS }],
      ],
    },
  },
} satisfies EnemySound;
