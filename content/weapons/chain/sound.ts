import type { WeaponSound } from "../../../client/audio/sound-definitions.ts";

export default {
  acts: {
    shoot: [
      ["chain", 0.26],
      ["swing", 0.22],
    ],
    release: [
      ["chain", 0.2],
      ["ironPipe", 0.22, { pitch: "D4", tone: 1 }],
    ],
  },
} satisfies WeaponSound;
