// These threads give way to the game, but do not starve.

/** The `nice` step for a balance job's thread, and again for its workers. */
export const JOB_NICE = 5;
/** The `nice` step for a thread that works by itself, such as the one that bakes replays. */
export const BACKGROUND_NICE = 10;
