import { limitedBpm, spanAt, spansOf, type TempoLimits, type TempoSpan, type TimingPoint } from "./tempo-changes.ts";
import { tickToMs, TICKS_PER_SECOND } from "./ticks.ts";

export const MIN_BPM = 60;
export const MAX_BPM = 180;
export const METERS = [3, 4] as const;
export type BeatsPerBar = (typeof METERS)[number];

/** Rules and attack cycles that are measured in bars mean bars of this many beats, whatever the music's meter. */
export const RULE_BAR_BEATS = 4;

/** A steady tempo, or a song's beat times in ms. Song time counts from the first of those. Without `changes`, it stays as it is. */
export type Tempo = { readonly beatsPerBar: BeatsPerBar } & (
  { readonly bpm: number; readonly changes?: TempoLimits | undefined } | { readonly beats: readonly number[] }
);

/** The tempo of a mode that names none of its own. */
export const STANDARD_TEMPO: Tempo = { bpm: 120, beatsPerBar: 4 };

/** Keeps a beat that falls exactly on a tick from being pushed to the next by rounding. In ticks. */
const TICK_ROUNDING = 1e-7;

const NO_POINTS: readonly TimingPoint[] = [];

/** The times of one pass through the beats, from 0 to the first beat of the next pass. */
function loopOf(tempo: Tempo): number[] {
  if ("bpm" in tempo) return [0, 60_000 / tempo.bpm];
  const { beats, beatsPerBar } = tempo;
  const times = beats.map((ms) => ms - (beats[0] ?? 0));
  const lastMs = times.at(-1) ?? 0;
  const lastBeatMs = lastMs - (times.at(-2) ?? 0);
  const missing = Math.ceil(times.length / beatsPerBar) * beatsPerBar - times.length + 1;
  return [...times, ...Array.from({ length: missing }, (_, index) => lastMs + (index + 1) * lastBeatMs)];
}

/**
 * Converts between beats, song time and ticks. Beat 0, the first of the count-in, is at 0 ms and tick 0. A list of
 * beats is filled out to a bar line and then repeats. A duration in beats has no length without its start, so there is
 * no constant for the ticks in a beat. Where a run changes its tempo, whoever owns the map has it `follow` the view.
 */
export class TempoMap {
  readonly beatsPerBar: BeatsPerBar;
  /** A run opens with one bar in which nothing happens. */
  readonly countInBeats: number;
  /** It allows for any change that the run may make. */
  readonly shortestBeatMs: number;
  private readonly times: readonly number[];
  private readonly loopBeats: number;
  private readonly loopMs: number;
  private firstInputTick: number;
  private followed: readonly TimingPoint[] = NO_POINTS;
  private spans: readonly TempoSpan[] = [];
  /** The beat that `beatOf` last found, and its ticks. A run asks about the same beat many times on every tick. */
  private foundBeat = 0;
  private foundStartTick = 0;
  private foundLastTick = -1;

  /** `tempo` must have passed `tempoSchema`. */
  constructor(readonly tempo: Tempo = STANDARD_TEMPO) {
    const times = (this.times = loopOf(tempo));
    this.beatsPerBar = this.countInBeats = tempo.beatsPerBar;
    this.loopBeats = times.length - 1;
    this.loopMs = times.at(-1) ?? 0;
    const changes = "bpm" in tempo ? tempo.changes : undefined;
    const fastestMs = changes ? 60_000 / limitedBpm(changes.maxBpm, changes) : 1e9;
    this.shortestBeatMs = times
      .slice(1)
      .reduce((least, ms, index) => Math.min(least, ms - (times[index] ?? 0)), fastestMs);
    this.firstInputTick = this.tickOf(this.countInBeats - 0.5);
  }

  /** The changes of tempo that it knows of, in order. */
  get points(): readonly TimingPoint[] {
    return this.followed;
  }

  /** Takes a view's timing points in place of those that it had. It costs nothing while they are the same list. */
  follow(points = NO_POINTS): void {
    if (points === this.followed) return;
    this.followed = points;
    this.spans = [];
    this.spans = spansOf(points, this.msAt(points[0]?.beat ?? 0));
    this.foundStartTick = 0;
    this.foundLastTick = -1;
    this.firstInputTick = this.tickOf(this.countInBeats - 0.5);
  }

  /** The exact time of a beat, which may be fractional or negative. */
  msAt(beat: number): number {
    const { times, loopBeats, loopMs, spans } = this;
    const span = spans.length > 0 && spanAt(spans, "beat", beat);
    if (span) return span.startMs + (beat - span.beat) * span.beatMs;
    if (loopBeats === 1) return beat * loopMs;
    const whole = Math.floor(beat);
    const loops = Math.floor(whole / loopBeats);
    const index = whole - loops * loopBeats;
    const startMs = times[index] ?? 0;
    return loops * loopMs + startMs + (beat - whole) * ((times[index + 1] ?? loopMs) - startMs);
  }

  /** The fractional beat at a song time. */
  beatAt(ms: number): number {
    const { times, loopBeats, loopMs, spans } = this;
    const span = spans.length > 0 && spanAt(spans, "startMs", ms);
    if (span) return span.beat + (ms - span.startMs) / span.beatMs;
    if (loopBeats === 1) return ms / loopMs;
    const loops = Math.floor(ms / loopMs);
    const withinMs = ms - loops * loopMs;
    let low = 0;
    for (let high = loopBeats; high - low > 1;) {
      const middle = (low + high) >> 1;
      if ((times[middle] ?? 0) <= withinMs) low = middle;
      else high = middle;
    }
    const startMs = times[low] ?? 0;
    return loops * loopBeats + low + (withinMs - startMs) / ((times[low + 1] ?? loopMs) - startMs);
  }

  nearestBeat(ms: number): number {
    return Math.round(this.beatAt(ms));
  }

  /** The time from a beat to the next. */
  beatMs(beat: number): number {
    return this.loopBeats === 1 && this.spans.length === 0 ? this.loopMs : this.msAt(beat + 1) - this.msAt(beat);
  }

  /** The tick in which a beat falls, and in which whatever happens on that beat is decided. */
  tickOf(beat: number): number {
    // Rounding up would make beat 0 fall in tick -0.
    return beat === 0 ? 0 : Math.ceil((this.msAt(beat) * TICKS_PER_SECOND) / 1000 - TICK_ROUNDING) + 0;
  }

  /** The last whole beat that fell in or before this tick. */
  beatOf(tick: number): number {
    return tick >= this.foundStartTick && tick <= this.foundLastTick ? this.foundBeat : this.findBeat(tick);
  }

  /** The fractional beat at a tick that may be fractional too. It is for animation, not for decisions. */
  beatAtTick(tick: number): number {
    return this.beatAt(tickToMs(tick));
  }

  isBeatTick(tick: number): boolean {
    this.beatOf(tick);
    return this.foundStartTick === tick;
  }

  /** The tick so many beats after this one. From a beat's tick, a whole number of beats leads to a beat's tick. */
  tickAfter(tick: number, beats: number): number {
    const beat = this.beatOf(tick);
    const startTick = this.foundStartTick;
    if (beats === 1 && tick === startTick) return this.foundLastTick + 1;
    const end = beat + beats + (tick === startTick ? 0 : (tick - startTick) / (this.tickOf(beat + 1) - startTick));
    const endBeat = Math.floor(end);
    const endTick = this.tickOf(endBeat);
    return end === endBeat ? endTick : endTick + Math.round((end - endBeat) * (this.tickOf(endBeat + 1) - endTick));
  }

  /** How many ticks so many beats last, if they start at this tick. */
  ticksIn(beats: number, fromTick: number): number {
    return this.tickAfter(fromTick, beats) - fromTick;
  }

  /** The first beat that falls in or after this tick. */
  nextBeat(tick: number): number {
    return this.beatOf(tick - 1) + 1;
  }

  /** The first bar line at or after this beat. */
  nextBarBeat(beat: number): number {
    return Math.ceil(beat / this.beatsPerBar) * this.beatsPerBar;
  }

  /** Both count from 0. */
  barAt(beat: number): { readonly bar: number; readonly beat: number } {
    const bar = Math.floor(beat / this.beatsPerBar);
    return { bar, beat: beat - bar * this.beatsPerBar };
  }

  /** Input is taken from half a beat before the count-in ends, so that an early press for the first beat counts. */
  isCountIn(tick: number): boolean {
    return tick < this.firstInputTick;
  }

  private findBeat(tick: number): number {
    this.foundBeat = Math.floor(this.beatAt(tickToMs(tick + TICK_ROUNDING)));
    this.foundStartTick = this.tickOf(this.foundBeat);
    // A fractional tick just before the next beat's may already be in that beat.
    this.foundLastTick = this.tickOf(this.foundBeat + 1) - 1;
    return this.foundBeat;
  }
}
