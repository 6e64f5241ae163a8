import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** It squeaks twice, and whistles as it falls. */
export default {
  death: DEATH_CUES.high,
  moves: {
    plummet: {
      telegraph: [...arpeggio("hop", 0.2, "D6", [0, 0], 0.25), ["dive", 0.16, { pitch: "A6", after: 0.5, hold: 0.5 }]],
      release: [["handDrum", 0.36, { pitch: "D3" }]],
    },
  },
} satisfies EnemySound;
