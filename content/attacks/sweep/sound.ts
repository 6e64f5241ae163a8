import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A clock ticks, and its hand falls. */
export default {
  telegraph: arpeggio("escapement", 0.3, "A4", [2, 0], 0.5),
  release: [
    ["anvil", 0.2, { pitch: "E4", tone: 0, hold: 0.6 }],
    ["swing", 0.2, { pitch: "A3" }],
  ],
} satisfies AttackSound;
