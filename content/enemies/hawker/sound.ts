import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** A fuse hisses, the firecracker whistles down, and its string goes off. */
export default {
  death: DEATH_CUES.high,
  moves: {
    cracker: {
      telegraph: [
        ["steam", 0.26],
        ["dive", 0.14, { pitch: "A6", tone: 0, after: 0.75 }],
      ],
      release: [
        ["boom", 0.26, { pitch: "A4" }],
        ...[40, 95, 135].map((delayMs) => ["snare", 0.24, { delayMs }] as const),
      ],
    },
  },
} satisfies EnemySound;
