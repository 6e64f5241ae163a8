import { DEATH_CUES, SHOT_LAUNCH_MS } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

export default {
  death: DEATH_CUES.high,
  moves: {
    bolt: {
      telegraph: [["charge", 0.17, { pitch: "A5", tone: 0, hold: 1 }]],
      release: [["shot", 0.36, { pitch: "A4", delayMs: SHOT_LAUNCH_MS }]],
    },
  },
} satisfies EnemySound;
