import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** It is wound up before each stage, and runs down as it dies. Its attacks are a part of its themes. */
export default {
  playsWithMusic: true,
  states: {
    cast: [
      ...arpeggio("escapement", 0.26, "A3", [0, 1, 2, 3, 4, 5], 0.25),
      ["churchBell", 0.3, { pitch: "E3", tone: 0, after: 1.5 }],
    ],
  },
  death: [...DEATH_CUES.large, ...arpeggio("chime", 0.16, "E4", [5, 4, 2, 0], 0.5)],
} satisfies EnemySound;
