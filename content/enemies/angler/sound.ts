import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Its lantern pings twice before its jaws shut. */
export default {
  moves: {
    bite: { telegraph: arpeggio("sonar", 0.22, "A4", [0, 2], 1), release: [["crunch", 0.4, { pitch: "A3" }]] },
    thrash: {
      telegraph: arpeggio("handDrum", 0.3, "A3", [0, 1, 2, 3], 0.5),
      release: [["gust", 0.36, { pitch: "A3" }]],
    },
  },
} satisfies EnemySound;
