import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** Voices sink down the chord, and a low bell shuts them off. */
export default {
  telegraph: [2, 1, 0].map((tone, order) => ["choir", 0.17, { pitch: "A4", tone, after: order / 2, hold: 0.5 }]),
  release: [["churchBell", 0.22, { pitch: "A3", tone: 0, hold: 1 }]],
} satisfies AttackSound;
