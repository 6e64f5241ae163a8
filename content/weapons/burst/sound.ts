import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { WeaponSound } from "../../../client/audio/sound-definitions.ts";

export default {
  acts: {
    shoot: arpeggio("shot", 0.24, "A5", [1, 0], 0.125),
    overheat: [
      ["steam", 0.3],
      ["dive", 0.12, { pitch: "D5" }],
    ],
    reload: [["clank", 0.2, { pitch: "D6" }], ...arpeggio("glass", 0.14, "D5", [0, 2, 3], 0.125)],
    equip: [["clank", 0.22, { pitch: "A4" }], ...arpeggio("marimba", 0.2, "D5", [0, 1, 2], 0.25)],
    jam: [
      ["clank", 0.26, { pitch: "Ab3" }],
      ["buzz", 0.24, { pitch: "D3", after: 0.14 }],
      ["clank", 0.18, { pitch: "F3", after: 0.28 }],
    ],
  },
  // A tick on the marked beat, and a lower tock on the beat before it.
  reloadCountdown: [[["clank", 0.18, { pitch: "D6" }]], [["clank", 0.14, { pitch: "A5" }]]],
} satisfies WeaponSound;
