/** Song time starts at beat 0, the first beat of the count-in. Tick 0 is that same instant. */
export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** The most that a hero's timeline may trail the world's. Past it, the hero is stepped with idle input. */
export const MAX_LAG_TICKS = 27;

/** A tick or beat so long ago that every cooldown from it is over. */
export const LONG_AGO = -10_000;
/** A tick that no run reaches. Unlike Infinity, it survives JSON and the wire. */
export const NEVER = 1_000_000_000;

export const tickToMs = (tick: number): number => (tick * 1000) / TICKS_PER_SECOND;
/** A length of time as results give it, to the millisecond. */
export const secondsOf = (ticks: number): number => Number((ticks / TICKS_PER_SECOND).toFixed(3));
/** A duration as a whole number of ticks. */
export const msToTicks = (ms: number): number => Math.round((ms * TICKS_PER_SECOND) / 1000);
/** The tick that handles something at this song time: the first one not before it. */
export const tickAt = (ms: number): number => Math.ceil((ms * TICKS_PER_SECOND) / 1000);

/** A run ends after so long, not counting its upgrade steps. */
export const TIME_LIMIT_TICKS = msToTicks(30 * 60_000);
