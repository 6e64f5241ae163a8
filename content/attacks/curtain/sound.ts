import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A thumb runs up a comb, and a wave breaks. */
export default {
  telegraph: arpeggio("dulcimer", 0.17, "E4", [0, 1, 2, 3, 4, 5], 0.125),
  release: [
    ["steam", 0.2, { pitch: "A3" }],
    ["horn", 0.14, { pitch: "A3", tone: 0, hold: 0.8 }],
  ],
} satisfies AttackSound;
