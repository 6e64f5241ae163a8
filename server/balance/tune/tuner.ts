import type { RuleValues } from "../../../shared/protocol/lab.ts";
import type { Difficulty } from "../../../shared/protocol/names.ts";
import type { AnyBotSpec } from "../../bots/spec.ts";
import { checkTuning, TuningError } from "../../tuning/check.ts";
import { checkTogether, problemIn } from "../../tuning/contradictions.ts";
import { rulesFor, type Tuning } from "../../tuning/tuning.ts";
import { settingOf, valueAt } from "../rule-range.ts";
import { modeOrLevelOf } from "../run-choice.ts";
import type { RunPool } from "../run-pool.ts";
import { isWon, SEEDS, type RunRecord, type SeriesSetup } from "../run-record.ts";
import type { Estimate } from "../statistics/estimate.ts";
import { proportion } from "../statistics/proportions.ts";
import { Axis, type Point } from "./axis.ts";
import { isWithin, Search, type Tally } from "./search.ts";
import type { VariedRule } from "./varied-rules.ts";

/** A win rate that one bot should have on one difficulty. */
export interface Target {
  readonly bot: AnyBotSpec;
  readonly difficulty: Difficulty;
  readonly winRate: number;
}

export interface TuneRequest {
  readonly setup: Omit<SeriesSetup, "rules" | "bot">;
  readonly tunings: readonly Tuning[];
  readonly varied: readonly VariedRule[];
  readonly targets: readonly Target[];
  readonly tolerance: number;
  readonly seed: number;
  /** For each target: the most runs for one attempt of the search, and the number of runs that confirm the result. */
  readonly runs: number;
}

export interface TargetResult {
  readonly target: Target;
  readonly winRate: Estimate;
  readonly met: boolean;
  /** The varied rules, as this target played them. */
  readonly values: RuleValues;
}

export interface Attempt {
  /** By each varied rule's key, as a tuning would give it. */
  readonly values: Readonly<Record<string, number | string>>;
  /** For each target. */
  readonly runs: number;
  readonly results: readonly TargetResult[];
}

/** The last attempt, measured on seeds that the search never saw. */
export interface TuneResult extends Attempt {
  /** `unconfirmed` is a miss that could be the luck of too few runs. */
  readonly verdict: "reached" | "out-of-reach" | "unconfirmed";
  readonly firstSeed: number;
  readonly totalRuns: number;
  /** The keys of the varied rules that stand at an end of their range. */
  readonly atLimit: readonly string[];
}

/** Scores how well a run went. Unlike a win rate, it tells two tunings apart when both always win, or always lose. */
function scoreOf({ run, progress, hpPercents }: RunRecord): number {
  if (run.outcome === "won") return progress + 1 + (hpPercents.at(-1) ?? 0) / 100;
  return progress + (run.outcome === "lost" ? run.seconds / 1000 : 0);
}

/** Gives the search the real game to play. */
export class Tuner {
  private readonly axes: readonly Axis[];
  private readonly difficulties: readonly Difficulty[];
  private totalRuns = 0;

  /** Throws a `TuningError` if an end of a range contradicts the other rules as they start. */
  constructor(private readonly request: TuneRequest) {
    const { setup, tunings, varied, targets } = request;
    const played = modeOrLevelOf(setup);
    this.difficulties = [...new Set(targets.map(({ difficulty }) => difficulty))];
    this.axes = varied.map((rule) => {
      if (rule.relative) return new Axis(rule, rule.relative.isFactor ? 1 : 0);
      return new Axis(rule, valueAt(rulesFor(played, rule.difficulties[0], tunings), rule.path));
    });
    const start = this.axes.map((axis) => axis.start);
    for (const point of [start, ...start.flatMap((_, index) => [start.with(index, 0), start.with(index, 1)])])
      checkTogether(this.tuningsAt(point), "--vary", [played], this.difficulties);
  }

  async tune(pool: RunPool, onAttempt?: (attempt: Attempt) => void): Promise<TuneResult> {
    const { setup, varied, targets, tolerance, runs, seed } = this.request;
    const search = new Search({
      ...{ axes: this.axes, winRates: targets.map(({ winRate }) => winRate), tolerance, runs, seed },
      isPlayable: (point) =>
        this.difficulties.every((difficulty) => !problemIn(modeOrLevelOf(setup), difficulty, this.tuningsAt(point))),
      play: async (points, firstSeed, count) => {
        const tallies = await this.play(pool, points, firstSeed, count);
        points.forEach((point, index) => onAttempt?.(this.attemptOf(point, tallies[index] ?? [])));
        return tallies;
      },
    });
    const { point, tallies, firstSeed, reached } = await search.run();
    const attempt = this.attemptOf(point, tallies);
    const isFarOff = ({ target, winRate }: TargetResult): boolean =>
      winRate.interval[0] > target.winRate + tolerance || winRate.interval[1] < target.winRate - tolerance;
    const verdict = reached ? "reached" : attempt.results.some(isFarOff) ? "out-of-reach" : "unconfirmed";
    const atLimit = varied.filter((_, index) => point[index] === 0 || point[index] === 1).map(({ key }) => key);
    return { ...attempt, verdict, firstSeed: firstSeed % SEEDS, totalRuns: this.totalRuns, atLimit };
  }

  private valuesAt(point: Point): Attempt["values"] {
    const valueOf = (index: number): number => this.axes[index]?.valueAt(point[index] ?? NaN) ?? NaN;
    return Object.fromEntries(this.request.varied.map((rule, index) => [rule.key, settingOf(rule, valueOf(index))]));
  }

  private tuningsAt(point: Point): Tuning[] {
    const { tunings, setup } = this.request;
    return [...tunings, checkTuning(this.valuesAt(point), "--vary", setup.level)];
  }

  private setupOf(point: Point, { bot, difficulty }: Target): SeriesSetup {
    const { setup } = this.request;
    return { ...setup, bot, rules: rulesFor(modeOrLevelOf(setup), difficulty, this.tuningsAt(point)) };
  }

  private async play(pool: RunPool, points: readonly Point[], seed: number, runs: number): Promise<Tally[][]> {
    const setups = points.map((point) => this.request.targets.map((target) => this.setupOf(point, target)));
    const tallies = setups.map((each) => each.map(() => ({ wins: 0, runs, score: 0 })));
    if (points.length === 0) return tallies;
    for await (const batch of pool.batches(setups.flat(), seed, runs)) {
      tallies.flat().forEach((tally, index) => {
        for (const record of batch[index] ?? []) {
          if (record.run.fault)
            throw new TuningError("the search stopped, because a bot that fails has no win rate to fit");
          tally.wins += Number(isWon(record));
          tally.score += scoreOf(record);
          this.totalRuns++;
        }
      });
    }
    return tallies;
  }

  private attemptOf(point: Point, tallies: readonly Tally[]): Attempt {
    const { targets, varied, tolerance } = this.request;
    const runs = tallies[0]?.runs ?? 0;
    const results = targets.map((target, index) => {
      const winRate = proportion(tallies[index]?.wins ?? 0, runs);
      const { rules } = this.setupOf(point, target);
      const paths = varied
        .filter(({ difficulties }) => difficulties.includes(target.difficulty))
        .map(({ path }) => path);
      const values = Object.fromEntries(paths.map((path) => [path, valueAt(rules, path)]));
      return { target, winRate, met: isWithin(winRate.value - target.winRate, tolerance), values };
    });
    return { values: this.valuesAt(point), runs, results };
  }
}
