import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Its spring winds up, and its hammer rings on the floor. */
export default {
  death: [["ironPipe", 0.24, { pitch: "D3", tone: 0 }], ...DEATH_CUES.low],
  moves: {
    hammerFall: {
      telegraph: [["scrape", 0.24, { pitch: "A3" }], ...arpeggio("escapement", 0.34, "D4", [0, 1, 2, 3], 0.25)],
      release: [
        ["swing", 0.26, { pitch: "A3" }],
        ["anvil", 0.22, { pitch: "D4", tone: 0 }],
      ],
    },
  },
} satisfies EnemySound;
