import type { AttackSound } from "../../../client/audio/sound-definitions.ts";

/** A sling whirls, and the shot whistles away. */
export default {
  telegraph: [0, 0.5, 0.75].map((after) => ["swing", 0.2 + after / 8, { after }]),
  release: [
    ["dive", 0.22, { pitch: "E5", tone: 0 }],
    ["gust", 0.2],
  ],
} satisfies AttackSound;
