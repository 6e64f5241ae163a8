import { arpeggio } from "../../../client/audio/cues/cue.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** A flutter of wings, and a music box that runs down. */
export default {
  spawn: [0, 0.125, 0.25, 0.375].map((after) => ["shaker", 0.22, { after }]),
  death: [["shatter", 0.3, { pitch: "E4" }], ...arpeggio("musicBox", 0.2, "A5", [3, 2, 0], 0.25)],
} satisfies EnemySound;
