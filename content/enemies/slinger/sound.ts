import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** It hoots as it comes, and falls away as it dies. */
export default {
  spawn: arpeggio("hop", 0.2, "A3", [0, 1, 3], 0.25),
  death: [...DEATH_CUES.low, ["dive", 0.16, { pitch: "E5", tone: 0 }]],
} satisfies EnemySound;
