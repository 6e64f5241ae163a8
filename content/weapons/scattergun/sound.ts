import type { WeaponSound } from "../../../client/audio/sound-definitions.ts";

export default {
  acts: {
    prime: [
      ["clank", 0.18, { pitch: "A4" }],
      ["clank", 0.2, { pitch: "D5", after: 0.25 }],
    ],
    shoot: [
      ["snare", 0.3],
      ["crunch", 0.24],
      ["taiko", 0.24, { pitch: "A2" }],
    ],
    release: [["boom", 0.16]],
  },
} satisfies WeaponSound;
