import type { EnemySound } from "../../../client/audio/sound-definitions.ts";

/** Its attacks fill the gaps that its themes leave in their melodies. */
export default { playsWithMusic: true } satisfies EnemySound;
