import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Its boiler bursts, and its pipes fall one by one. */
export default {
  death: [
    ["boom", 0.4],
    ["steam", 0.26, { pitch: "A3" }],
    ...[2, 1, 0].map((tone, index) => ["ironPipe", 0.22, { pitch: "D4", tone, after: (index + 1) / 2 }] as const),
  ],
} satisfies EnemySound;
