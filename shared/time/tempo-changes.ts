/** From this beat, which is a bar line, the run is at this steady tempo. */
export interface TimingPoint {
  readonly beat: number;
  readonly bpm: number;
}

/** Lets a run change its tempo. A tempo that is asked for is held to `maxBpm`, and then multiplied by `scale`. */
export interface TempoLimits {
  readonly maxBpm: number;
  readonly scale: number;
}

/** The time from one timing point to the next. */
export interface TempoSpan {
  readonly beat: number;
  readonly startMs: number;
  readonly beatMs: number;
}

/** It is rounded as a recording stores it, so that a replay has the very beats that the run had. */
export const scaledBpm = (bpm: number, scale: number): number => Math.round(bpm * scale * 100) / 100;

export const limitedBpm = (bpm: number, { maxBpm, scale }: TempoLimits): number =>
  scaledBpm(Math.min(bpm, maxBpm), scale);

/** `firstMs` is the song time of the first point. */
export function spansOf(points: readonly TimingPoint[], firstMs: number): TempoSpan[] {
  const spans: TempoSpan[] = [];
  for (const { beat, bpm } of points) {
    const last = spans.at(-1);
    const startMs = last ? last.startMs + (beat - last.beat) * last.beatMs : firstMs;
    spans.push({ beat, startMs, beatMs: 60_000 / bpm });
  }
  return spans;
}

/** The last span whose `key` is at most this value. Nearly every lookup is of the last or the one before. */
export function spanAt(spans: readonly TempoSpan[], key: "beat" | "startMs", value: number): TempoSpan | undefined {
  for (let index = spans.length - 1; index >= 0; index--) {
    const span = spans[index];
    if (span && span[key] <= value) return span;
  }
  return undefined;
}

/** The next change of tempo that has been announced, and that this fractional beat has not reached. */
export const comingChange = (points: readonly TimingPoint[] | undefined, beat: number): TimingPoint | undefined =>
  points?.find((point) => point.beat > beat);
