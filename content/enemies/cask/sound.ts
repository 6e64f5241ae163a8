import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** A creak and a ratchet as it winds back, and a rumble as it rolls. None is a drum, so none is taken for a call. */
export default {
  death: DEATH_CUES.low,
  moves: {
    barrelRoll: {
      telegraph: [["scrape", 0.3, { pitch: "D4" }], ...arpeggio("escapement", 0.3, "A4", [0, 1, 2, 3], 0.5)],
      release: [
        ["crunch", 0.34, { pitch: "D3" }],
        ["chain", 0.16],
      ],
    },
  },
} satisfies EnemySound;
