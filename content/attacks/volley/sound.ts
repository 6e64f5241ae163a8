import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** Dry square-wave stabs. */
export default {
  telegraph: arpeggio("blip", 0.2, "A4", [0, 0], 0.5),
  release: arpeggio("blip", 0.26, "A4", [3, 3, 5], 0.25),
} satisfies AttackSound;
