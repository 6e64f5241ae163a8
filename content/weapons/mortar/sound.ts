import type { WeaponSound } from "../../../client/audio/sound-definitions.ts";

export default {
  acts: {
    shoot: [
      ["handDrum", 0.3, { pitch: "A2", tone: 0 }],
      ["hop", 0.12, { pitch: "D5", tone: 0 }],
    ],
    release: [
      ["boom", 0.34],
      ["taiko", 0.26, { pitch: "D2" }],
      ["shatter", 0.1],
    ],
  },
} satisfies WeaponSound;
