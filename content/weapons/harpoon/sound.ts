import type { WeaponSound } from "../../../client/audio/sound-definitions.ts";

export default {
  acts: {
    prime: [
      ["chain", 0.14],
      ["charge", 0.16, { pitch: "A4", tone: 0 }],
    ],
    shoot: [
      ["pizzicato", 0.36, { pitch: "D3", tone: 0 }],
      ["gust", 0.24],
    ],
    release: [["anvil", 0.16, { pitch: "D5", tone: 0 }]],
  },
} satisfies WeaponSound;
