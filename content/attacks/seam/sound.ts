import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** An arc crackles along the line. */
export default {
  telegraph: arpeggio("buzz", 0.12, "A4", [0, 0, 1, 1], 0.25),
  release: [
    ["shot", 0.2, { pitch: "A5", tone: 0 }],
    ["shatter", 0.1],
  ],
} satisfies AttackSound;
