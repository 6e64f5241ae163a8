import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** Glass, in wide leaps. */
export default {
  telegraph: arpeggio("glass", 0.17, "E5", [0, 4], 0.5),
  release: arpeggio("chime", 0.13, "E5", [3, 0, 5, 2], 0.25),
} satisfies AttackSound;
