import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { WeaponSound } from "../../../client/audio/sound-definitions.ts";

export default {
  acts: {
    shoot: [["bell", 0.2, { pitch: "A5", tone: 0 }]],
    release: [["churchBell", 0.36, { pitch: "D3", tone: 0 }], ...arpeggio("bell", 0.14, "D5", [2, 1, 0], 0.25)],
  },
} satisfies WeaponSound;
