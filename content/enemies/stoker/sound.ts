import { DEATH_CUES } from "../../../client/audio/cues/enemy-cues.ts";
import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

export default { death: DEATH_CUES.low } satisfies EnemySound;
