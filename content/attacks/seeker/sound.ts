import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A rising whine, and then a circling ping. */
export default {
  telegraph: [["charge", 0.17, { pitch: "D5", tone: 0, hold: 1 }]],
  release: arpeggio("sonar", 0.16, "D5", [3, 2, 3], 0.25),
} satisfies AttackSound;
