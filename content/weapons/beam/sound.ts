import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { WeaponSound } from "../../../client/audio/sound-definitions.ts";

export default {
  acts: {
    shoot: [
      ["sawLead", 0.12, { pitch: "D4", tone: 0, hold: 0.5 }],
      ["chime", 0.16, { pitch: "D5", tone: 0 }],
    ],
    release: arpeggio("glass", 0.16, "D5", [0, 1, 2, 3], 0.125),
  },
} satisfies WeaponSound;
