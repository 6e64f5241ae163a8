import { TempoMap } from "../shared/time/tempo-map.ts";

/** Most tests play at the standard tempo, where every beat has the same length. */
export const TEMPO = new TempoMap();
export const BEAT_MS = TEMPO.beatMs(0);
export const BEATS_PER_BAR = TEMPO.beatsPerBar;
export const beatToTick = (beat) => TEMPO.tickOf(beat);
