import type { RuleValues } from "../../../shared/protocol/lab.ts";
import type { Difficulty } from "../../../shared/protocol/names.ts";
import { checkTuning } from "../../tuning/check.ts";
import { checkTogether } from "../../tuning/contradictions.ts";
import { rulesFor, type Tuning } from "../../tuning/tuning.ts";
import { snap, valueAt, type RuleRange } from "../rule-range.ts";
import { modeOrLevelOf } from "../run-choice.ts";
import type { RunPool } from "../run-pool.ts";
import type { RunRecord, SeriesSetup } from "../run-record.ts";
import { RunSeries } from "../summary/series.ts";
import { sum } from "../totals.ts";
import { missOf, search, type Attempt, type SearchParameter, type WinRateTarget } from "./search.ts";

const PROBE_RUNS = 30;
/** The most searches that are made. A search whose result is not confirmed starts again on new seeds. */
const SEARCHES = 3;

export interface TuneRequest extends Omit<SeriesSetup, "rules"> {
  readonly difficulty: Difficulty;
  readonly tunings: readonly Tuning[];
  readonly ranges: readonly RuleRange[];
  readonly target: WinRateTarget;
  readonly seed: number;
  /** The most runs for one attempt of the search, and the number of runs that confirm the result. */
  readonly runs: number;
}

/** The last attempt, measured on seeds that the search never saw. */
export interface TuneResult extends Attempt {
  readonly reached: boolean;
  readonly firstSeed: number;
}

/** Scores how well a run went. Unlike a win rate, it tells two tunings apart when both always win, or always lose. */
function scoreOf({ run, progress, hpPercents }: RunRecord): number {
  if (run.outcome === "won") return progress + 1 + (hpPercents.at(-1) ?? 0) / 100;
  return progress + (run.outcome === "lost" ? run.seconds / 1000 : 0);
}

export class Tuner {
  constructor(
    private readonly request: TuneRequest,
    private readonly pool: RunPool,
    private readonly onAttempt?: (attempt: Attempt) => void,
  ) {}

  async tune(): Promise<TuneResult> {
    const { target, ranges, seed, runs } = this.request;
    const parameters = await Promise.all(ranges.map((range) => this.probe(range)));
    const isNear = (attempt: Attempt): boolean => Math.abs(missOf(attempt, target)) <= target.tolerance;
    const stride = Math.max(runs, PROBE_RUNS);
    for (let round = 0; ; round++) {
      const searchSeed = seed + 2 * round * stride;
      const found = await search(parameters, target, (values) => this.measure(values, searchSeed, true));
      const firstSeed = searchSeed + stride;
      const confirmed = await this.measure(found.values, firstSeed, false);
      const reached = isNear(confirmed);
      if (reached || !isNear(found) || round === SEARCHES - 1) return { ...confirmed, reached, firstSeed };
    }
  }

  private setup(values: RuleValues): SeriesSetup {
    const { mode, level, tempo, loadout, difficulty, tunings, bot, party, latencyMs } = this.request;
    const played = modeOrLevelOf(this.request);
    const tried = [...tunings, checkTuning(values, "tune", level)];
    checkTogether(tried, "--vary", [played], [difficulty]);
    return { mode, level, tempo, loadout, bot, party, latencyMs, rules: rulesFor(played, difficulty, tried) };
  }

  private startOf(range: RuleRange): number {
    return snap(range, valueAt(this.setup({}).rules, range.path));
  }

  /**
   * Finds which end of a range is easier. It tries both with the other rules at their starts and then mid-range,
   * because one rule can mask another.
   */
  private async probe(range: RuleRange): Promise<SearchParameter> {
    const { ranges, seed } = this.request;
    const places = [(other: RuleRange) => this.startOf(other), (other: RuleRange) => (other.low + other.high) / 2];
    let gain = 0;
    for (const placeOf of places.slice(0, ranges.length)) {
      const others = Object.fromEntries(ranges.map((other) => [other.path, snap(other, placeOf(other))]));
      const ends = [range.low, range.high].map((value) => this.setup({ ...others, [range.path]: value }));
      for await (const [low = [], high = []] of this.pool.batches(ends, seed, PROBE_RUNS)) {
        gain += sum(high.map(scoreOf)) - sum(low.map(scoreOf));
      }
    }
    return { ...range, start: this.startOf(range), easierDirection: Math.sign(gain) };
  }

  /** Measures the win rate under `values`. A search stops measuring as soon as the rate is clearly off target. */
  private async measure(values: RuleValues, seed: number, isSearching: boolean): Promise<Attempt> {
    const { winRate, tolerance } = this.request.target;
    const series = new RunSeries();
    for await (const [records = []] of this.pool.batches([this.setup(values)], seed, this.request.runs)) {
      for (const record of records) series.add(record);
      const [low, high] = series.winRate.interval;
      if (isSearching && (low > winRate + tolerance || high < winRate - tolerance)) break;
    }
    const attempt = { values, winRate: series.winRate, runs: series.runs };
    if (isSearching) this.onAttempt?.(attempt);
    return attempt;
  }
}
