import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A rising whine, and a snap. */
export default {
  telegraph: [
    ["theremin", 0.07, { pitch: "A5", tone: 0, hold: 0.9 }],
    ["theremin", 0.08, { pitch: "A5", tone: 1, after: 1, hold: 0.8 }],
  ],
  release: [
    ["shot", 0.22, { pitch: "D5", tone: 0 }],
    ["buzz", 0.12, { pitch: "D4" }],
  ],
} satisfies AttackSound;
