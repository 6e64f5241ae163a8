import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A shovel scrapes, and the lump whistles down. */
export default {
  telegraph: [
    ["scrape", 0.2, { pitch: "G3" }],
    ["dive", 0.12, { pitch: "A5", after: 0.5 }],
  ],
  release: [
    ["crunch", 0.24],
    ["steam", 0.12, { pitch: "E4", hold: 0.3 }],
  ],
} satisfies AttackSound;
