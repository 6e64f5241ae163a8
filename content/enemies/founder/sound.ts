import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** His cycles are as long as his theme's sections, so each attack has its place in the tune. */
export default { playsWithMusic: true } satisfies EnemySound;
