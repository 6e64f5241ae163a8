import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Its calls sound as their attacks do. It dies with a slack drum and a clatter of sticks. */
export default {
  death: [
    ["boom", 0.3, { pitch: "D4" }],
    ["shatter", 0.2],
    ["handDrum", 0.3, { pitch: "A3", tone: 0, after: 0.25 }],
  ],
} satisfies EnemySound;
