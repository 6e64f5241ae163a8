import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A scrape and a knock, and then a swing. */
export default {
  telegraph: [
    ["scrape", 0.34, { pitch: "A5", tone: 0 }],
    ["woodblock", 0.24, { pitch: "A4", tone: 0, after: 0.5 }],
  ],
  release: [
    ["swing", 0.34, { pitch: "C4" }],
    ["clank", 0.12, { pitch: "A4", tone: 0 }],
  ],
} satisfies AttackSound;
