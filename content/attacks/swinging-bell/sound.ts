import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** Its wheel ratchets as it tips over, and it rings on the chord as it sweeps the floor. */
export default {
  telegraph: arpeggio("escapement", 0.26, "A3", [0, 1, 2], 0.25),
  release: [
    ["churchBell", 0.24, { pitch: "A3", tone: 0, hold: 2.5 }],
    ["gust", 0.18, { pitch: "D3" }],
  ],
} satisfies AttackSound;
