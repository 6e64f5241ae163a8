import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A climbing drum roll, and then a gong and a hop. */
export default {
  telegraph: arpeggio("taiko", 0.3, "A3", [0, 1, 2, 3], 0.25),
  release: [
    ["gong", 0.32, { pitch: "A3", tone: 0, hold: 1.8 }],
    ["hop", 0.3, { pitch: "A3", tone: 0 }],
  ],
} satisfies AttackSound;
