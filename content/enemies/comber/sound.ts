import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Its legs clatter, and its shell cracks. */
export default {
  spawn: arpeggio("woodblock", 0.2, "A4", [0, 2, 1, 3, 2], 0.125),
  death: [["crunch", 0.4, { pitch: "A3" }], ["boom", 0.24], ...arpeggio("marimba", 0.2, "A3", [4, 2, 0], 0.125)],
} satisfies EnemySound;
