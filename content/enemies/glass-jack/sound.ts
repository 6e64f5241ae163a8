import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** A music box runs up the chord, as a hero should go up over the spin. */
export default {
  death: DEATH_CUES.high,
  moves: {
    pirouette: {
      telegraph: arpeggio("musicBox", 0.26, "A5", [0, 1, 2, 3], 0.25),
      release: [["gust", 0.34, { pitch: "A4" }]],
    },
  },
} satisfies EnemySound;
