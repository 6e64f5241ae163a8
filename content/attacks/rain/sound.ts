import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** High bells that fall down the chord. */
export default {
  telegraph: arpeggio("bell", 0.12, "A5", [0, 2], 0.5),
  release: arpeggio("bell", 0.13, "A5", [3, 2, 1, 0], 0.25),
} satisfies AttackSound;
