import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** It bubbles up the chord, and runs over with a hiss. */
export default {
  telegraph: arpeggio("hop", 0.12, "A3", [0, 1, 0, 2], 0.5),
  release: [["steam", 0.2, { pitch: "G3" }]],
} satisfies AttackSound;
