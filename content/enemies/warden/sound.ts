import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Its attacks fill the gaps that its themes leave in their melodies. */
export default { death: DEATH_CUES.large, playsWithMusic: true } satisfies EnemySound;
