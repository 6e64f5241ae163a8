import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** A choir announces her, and her daughter's music box plays as she falls. */
export default {
  spawn: [["boom", 0.36], ...[0, 1, 2].map((tone) => ["choir", 0.13, { pitch: "E4", tone, hold: 2 }] as const)],
  death: [...DEATH_CUES.large, ...arpeggio("musicBox", 0.2, "E5", [0, 2, 3, 1], 0.5)],
} satisfies EnemySound;
