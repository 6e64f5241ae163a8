import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A valve lets go, and then the weight rings on its bed. */
export default {
  telegraph: [["steam", 0.1, { pitch: "D4", hold: 0.3 }]],
  release: [
    ["steam", 0.16, { pitch: "A3", hold: 0.06 }],
    ["buzz", 0.22, { pitch: "D3", tone: 0 }],
  ],
} satisfies AttackSound;
