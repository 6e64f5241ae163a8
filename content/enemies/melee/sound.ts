import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

export default {
  death: DEATH_CUES.low,
  moves: {
    swing: {
      telegraph: [["scrape", 0.4, { pitch: "A5" }]],
      release: [["swing", 0.26, { pitch: "Db4" }]],
    },
  },
} satisfies EnemySound;
