import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { SHOT_LAUNCH_MS, SWARM_SOUND } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Several chasers wind up at once, so each move has a register and a rhythm of its own, above the kick. */
export default {
  ...SWARM_SOUND,
  moves: {
    // A chaser's tell only says that it is near, which most of a horde are.
    tell: { telegraph: [] },
    claw: {
      telegraph: [["scrape", 0.3, { pitch: "D5", tone: 0 }]],
      release: [["swing", 0.2, { pitch: "Eb4" }]],
    },
    crush: {
      telegraph: [
        ["horn", 0.22, { pitch: "D4", tone: 0, hold: 0.72 }],
        ["clank", 0.24, { pitch: "D4", tone: 0, after: 0.5 }],
      ],
      release: [["crunch", 0.3, { pitch: "C4" }]],
    },
    maul: {
      telegraph: [0, 0.5].map((after) => ["horn", 0.17, { pitch: "F3", tone: 0, hold: 0.24, after }]),
      release: [["swing", 0.28, { pitch: "B3" }]],
    },
    dart: {
      telegraph: arpeggio("blip", 0.22, "D6", [0, 1, 2], 0.25),
      release: [["gust", 0.2, { pitch: "E4" }]],
    },
    rend: {
      telegraph: [
        ["scrape", 0.32, { pitch: "D6" }],
        ["buzz", 0.24, { pitch: "A5", after: 0.25 }],
      ],
      release: [["steam", 0.16, { pitch: "E4", hold: 0.24 }]],
    },
    stomp: {
      telegraph: [
        ["horn", 0.24, { pitch: "D3", tone: 0, hold: 0.8 }],
        ...arpeggio("taiko", 0.3, "A3", [0, 1, 2], 0.25),
      ],
      release: [["boom", 0.4, { pitch: "D4" }]],
    },
    seed: {
      telegraph: arpeggio("sonar", 0.13, "A4", [2, 0], 0.5),
      release: [["hop", 0.18, { pitch: "A4", tone: 0, delayMs: SHOT_LAUNCH_MS }]],
    },
  },
} satisfies EnemySound;
