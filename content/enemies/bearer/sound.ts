import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** It raps twice on its shield before a bash, and the shield rings like the gong that it is. */
export default {
  death: [["gong", 0.26, { pitch: "A3" }], ...DEATH_CUES.low],
  moves: {
    bash: {
      telegraph: [0, 0.5].map((after) => ["clank", 0.3, { pitch: "D3", tone: 0, after }]),
      release: [
        ["swing", 0.24, { pitch: "A3" }],
        ["gong", 0.16, { pitch: "D4", tone: 0, hold: 0.6 }],
      ],
    },
  },
} satisfies EnemySound;
