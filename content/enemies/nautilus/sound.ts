import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { SHOT_LAUNCH_MS } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** A music box before its pearls, and a hiss before its ink. */
export default {
  moves: {
    pearls: {
      telegraph: arpeggio("musicBox", 0.26, "D5", [3, 2, 1, 0], 0.5),
      release: [["shot", 0.34, { pitch: "A4", delayMs: SHOT_LAUNCH_MS }]],
    },
    ink: {
      telegraph: [0, 1].map((after) => ["steam", 0.26, { after }]),
      release: [["dive", 0.22, { pitch: "D4", delayMs: SHOT_LAUNCH_MS }]],
    },
  },
} satisfies EnemySound;
