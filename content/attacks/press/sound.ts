import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A ratchet winds the weight up, and then it rings on its bed. */
export default {
  telegraph: [0, 0.5, 1, 1.5].map((after) => ["escapement", 0.16, { pitch: "A4", after }] as const),
  release: [
    ["anvil", 0.24, { pitch: "D4", tone: 0 }],
    ["crunch", 0.2],
  ],
} satisfies AttackSound;
