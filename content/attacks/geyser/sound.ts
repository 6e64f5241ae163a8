import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** Two puffs of steam, and then a jet. */
export default {
  telegraph: [0, 0.5].map((after) => ["steam", 0.12, { pitch: "B3", hold: 0.12, after }] as const),
  release: [
    ["steam", 0.24, { pitch: "C4" }],
    ["buzz", 0.2, { pitch: "A3", tone: 0 }],
  ],
} satisfies AttackSound;
