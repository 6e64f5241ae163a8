import { DEATH_CUES, SHOT_LAUNCH_MS } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** A foghorn warns of his oar, and a charge of his storm. A move that is jumped has the lower warning. */
export default {
  death: DEATH_CUES.large,
  moves: {
    oarChop: {
      telegraph: [
        ["horn", 0.22, { pitch: "A3", tone: 0, hold: 1.6 }],
        ["scrape", 0.4, { pitch: "A5", after: 1 }],
      ],
      release: [
        ["swing", 0.44, { pitch: "A3" }],
        ["boom", 0.3, { pitch: "D4" }],
      ],
    },
    oarSweep: {
      telegraph: [
        ["horn", 0.24, { pitch: "A2", tone: 0, hold: 1.6 }],
        ["hop", 0.36, { pitch: "D3", tone: 0, after: 1 }],
      ],
      release: [["gust", 0.5, { pitch: "G3" }]],
    },
    bowWave: {
      telegraph: [
        ["charge", 0.2, { pitch: "A2", tone: 0, hold: 2 }],
        ["hop", 0.36, { pitch: "D3", tone: 1, after: 1 }],
      ],
      release: [["steam", 0.26, { pitch: "A3", delayMs: SHOT_LAUNCH_MS }]],
    },
    sheetLightning: {
      telegraph: [
        ["charge", 0.17, { pitch: "A4", tone: 0, hold: 2 }],
        ["buzz", 0.2, { pitch: "D4", tone: 0, after: 1 }],
      ],
      release: [
        ["dive", 0.26, { pitch: "A5", delayMs: SHOT_LAUNCH_MS }],
        ["crunch", 0.3, { delayMs: SHOT_LAUNCH_MS }],
      ],
    },
  },
} satisfies EnemySound;
