import { Mean } from "../balance/statistics/mean.ts";
import { halfWidth, type Estimate } from "../balance/statistics/estimate.ts";
import { sum } from "../balance/totals.ts";
import type { Measurement } from "./measurement.ts";
import type { TimingError } from "./timing-errors.ts";

// A press is graded against the nearest beat, so one that is more than half a beat early shows as a late one. The errors
// therefore follow a wrapped normal distribution, which is fitted here by maximum likelihood (expectation-maximisation).

const FEWEST_PRESSES = 20;
/** Errors are counted in bins of 1 ms, so nothing is known more closely than this. */
const RESOLUTION_MS = 0.5;
/** The gains in log-likelihood that show that presses keep to the beat at all, and that some of them do not. */
const RHYTHM_GAIN = 7;
const STRAY_GAIN = 4;
const MOST_STEPS = 300;
const SETTLED_MS = 0.002;
/** The search starts from the best of the biases that are this far apart, with this deviation. */
const START_MS = 50;
const START_STRAY_SHARE = 0.05;

interface Model {
  readonly biasMs: number;
  readonly deviationMs: number;
  /** The share of presses that come at any time at all. */
  readonly strayShare: number;
}

interface Bin extends Omit<TimingError, "ms"> {
  count: number;
}

export interface TimingFit {
  readonly biasMs: Measurement;
  readonly deviationMs: Measurement;
  readonly strays: number;
}

function binsOf(samples: readonly Omit<Bin, "count">[] | readonly Bin[]): Bin[] {
  const bins = new Map<number, Bin>();
  for (const sample of samples) {
    const [errorMs, periodMs] = [Math.round(sample.errorMs), Math.round(sample.periodMs)];
    const key = periodMs * 10_000 + errorMs;
    const bin = bins.get(key) ?? { errorMs, periodMs, count: 0 };
    bin.count += "count" in sample ? sample.count : 1;
    bins.set(key, bin);
  }
  return [...bins.values()];
}

/** One step of the fit. `gain` is the given model's log-likelihood, less that of presses at random times. */
function improve(bins: readonly Bin[], { biasMs, deviationMs, strayShare }: Model): { next: Model; gain: number } {
  const peak = (1 - strayShare) / (deviationMs * Math.sqrt(2 * Math.PI));
  let [gain, all, timed, offsets, squares] = [0, 0, 0, 0, 0];
  for (const { errorMs, periodMs, count } of bins) {
    const nearest = errorMs - biasMs - Math.round((errorMs - biasMs) / periodMs) * periodMs;
    const wraps = Math.round((4 * deviationMs) / periodMs);
    let [density, offset, square] = [0, 0, 0];
    for (let wrap = -wraps; wrap <= wraps; wrap++) {
      const distance = nearest + wrap * periodMs;
      const part = peak * Math.exp(-0.5 * (distance / deviationMs) ** 2) + 1e-300;
      density += part;
      offset += part * distance;
      square += part * distance ** 2;
    }
    const total = density + strayShare / periodMs;
    gain += count * Math.log(total * periodMs);
    all += count;
    timed += count * (density / total);
    offsets += count * (offset / total);
    squares += count * (square / total);
  }
  const shift = offsets / timed;
  const spread = Math.sqrt(Math.max(squares / timed - shift ** 2, RESOLUTION_MS ** 2));
  return { gain, next: { biasMs: biasMs + shift, deviationMs: spread, strayShare: strayShare && 1 - timed / all } };
}

function settle(bins: readonly Bin[], start: Model): { model: Model; gain: number } {
  for (let model = start, step = 1; ; step++) {
    const { next, gain } = improve(bins, model);
    const change = Math.abs(next.biasMs - model.biasMs) + Math.abs(next.deviationMs - model.deviationMs);
    if (change < SETTLED_MS || step === MOST_STEPS) return { model: next, gain };
    model = next;
  }
}

/** Stray presses look much like a wide deviation, so the model has them only where the errors clearly call for it. */
function bestModel(bins: readonly Bin[]): Model | undefined {
  const reach = Math.floor(bins.reduce((longest, { periodMs }) => Math.max(longest, periodMs), 0) / 2 / START_MS);
  const start = Array.from({ length: 2 * reach + 1 }, (_, index) => (index - reach) * START_MS)
    .map((biasMs): Model => ({ biasMs, deviationMs: START_MS, strayShare: START_STRAY_SHARE }))
    .map((model) => ({ model, gain: improve(bins, model).gain }))
    .reduce((best, each) => (each.gain > best.gain ? each : best)).model;
  const [plain, mixed] = [settle(bins, { ...start, strayShare: 0 }), settle(bins, start)];
  const { model, gain } = mixed.gain > plain.gain + STRAY_GAIN ? mixed : plain;
  return gain > RHYTHM_GAIN ? model : undefined;
}

/** The jackknife's interval, from the values that the fit takes with each group left out in turn. */
function jackknife(value: number, partial: readonly number[]): Estimate {
  const margin = RESOLUTION_MS + (partial.length - 1) * halfWidth(Mean.of(partial).estimate.interval);
  return { value, interval: [value - margin, value + margin] };
}

export function fitTiming(groups: readonly (readonly TimingError[])[]): TimingFit {
  const samples = sum(groups.map(({ length }) => length));
  const binned = groups.map(binsOf);
  const model = samples >= FEWEST_PRESSES && groups.length > 1 ? bestModel(binsOf(binned.flat())) : undefined;
  if (!model) return { biasMs: { samples }, deviationMs: { samples }, strays: 0 };
  const partial = binned.map((_, left) => settle(binsOf(binned.toSpliced(left, 1).flat()), model).model);
  const measure = (trait: "biasMs" | "deviationMs"): Measurement => ({
    samples,
    estimate: jackknife(
      model[trait],
      partial.map((each) => each[trait]),
    ),
  });
  return {
    biasMs: measure("biasMs"),
    deviationMs: measure("deviationMs"),
    strays: Math.round(model.strayShare * samples),
  };
}
