import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { DEATH_CUES, SHOT_LAUNCH_MS } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Each telegraph sounds on both beats of its wind-up, so that it counts the player in at any tempo. */
export default {
  death: DEATH_CUES.large,
  moves: {
    anchorSweep: {
      telegraph: [
        ["brass", 0.2, { pitch: "D3", tone: 0, hold: 0.6 }],
        ["brass", 0.22, { pitch: "D3", tone: 2, hold: 0.6, after: 1 }],
        ["scrape", 0.36, { pitch: "D5", after: 1 }],
      ],
      release: [
        ["swing", 0.46, { pitch: "G3" }],
        ["clank", 0.24, { pitch: "D3" }],
      ],
    },
    chainDrag: {
      telegraph: [["chain", 0.32, { pitch: "G3" }], ...arpeggio("hop", 0.36, "D3", [0, 1, 2, 3], 0.5)],
      release: [
        ["boom", 0.36, { pitch: "B3" }],
        ["chain", 0.3],
      ],
    },
    linkDrop: {
      telegraph: [
        ["dive", 0.2, { pitch: "D6" }],
        ["ironPipe", 0.26, { pitch: "A4", tone: 0, after: 1 }],
      ],
      release: [["anvil", 0.3, { pitch: "D3" }]],
    },
    timeShards: {
      telegraph: arpeggio("glass", 0.17, "D5", [0, 1, 2, 3], 0.5),
      release: [["shatter", 0.32, { delayMs: SHOT_LAUNCH_MS }]],
    },
    bore: {
      telegraph: [0, 1].map((after) => ["charge", 0.2, { pitch: "D3", tone: 3 * after, hold: 0.8, after }]),
      release: [["gust", 0.5, { pitch: "G3", delayMs: SHOT_LAUNCH_MS }]],
    },
    flood: {
      telegraph: [
        ["longRiser", 0.3, { stretch: 2 }],
        ["churchBell", 0.28, { pitch: "D4" }],
        ["churchBell", 0.28, { pitch: "Eb4", after: 1 }],
      ],
      release: [
        ["boom", 0.36, { pitch: "D4", delayMs: SHOT_LAUNCH_MS }],
        ["crash", 0.26, { delayMs: SHOT_LAUNCH_MS }],
      ],
    },
  },
} satisfies EnemySound;
