import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A scrape, and a horn that leaps an octave. */
export default {
  telegraph: [
    ["scrape", 0.4, { pitch: "D5", tone: 0 }],
    ["horn", 0.22, { pitch: "A3", tone: 0, hold: 0.8 }],
  ],
  release: [
    ["gust", 0.46, { pitch: "B3" }],
    ["horn", 0.24, { pitch: "A3", tone: 3, hold: 0.28 }],
  ],
} satisfies AttackSound;
