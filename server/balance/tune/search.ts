import { clamp } from "../../../shared/space/geometry.ts";
import { sum } from "../totals.ts";
import type { Axis, Point } from "./axis.ts";
import { minimise } from "./minimise.ts";
import { logistic, ResponseModel } from "./response-model.ts";

const FEWEST_RUNS = 20;
/** A result that its fresh seeds do not confirm is improved with their runs, and confirmed again on new ones. */
const MOST_CONFIRMATIONS = 3;
/** A point is worth a try if it would meet the targets with the model wrong by this many standard deviations. */
const OPTIMISM = 1.5;

/** Moving a rule across its whole range costs as much as a miss of twice this share of the tolerance. */
const PULL = 0.1;

/** How one target's bot did at one point. */
export interface Tally {
  readonly wins: number;
  readonly runs: number;
  /** Unlike the wins, it tells two points apart where every run is won, or lost. Higher is better for the bot. */
  readonly score: number;
}

export interface Problem {
  readonly axes: readonly Axis[];
  readonly winRates: readonly number[];
  readonly tolerance: number;
  /** The most runs of one bot for one attempt, and the number that confirm the result. */
  readonly runs: number;
  readonly seed: number;
  /** Whether the rules at a point make sense together. They do at the start. */
  readonly isPlayable: (point: Point) => boolean;
  /** Plays all the points on the same seeds, and gives for each a tally for each target. */
  play(points: readonly Point[], seed: number, runs: number): Promise<Tally[][]>;
}

/** A point, measured on seeds that had no part in choosing it. */
export interface Confirmation {
  readonly point: Point;
  readonly tallies: readonly Tally[];
  readonly firstSeed: number;
  readonly reached: boolean;
}

/** What the model expects of one target at a point. Each is a difference in win rate. */
interface Outlook {
  readonly miss: number;
  readonly leastMiss: number;
  readonly error: number;
}

/** Rates are sums of doubles, so a miss of exactly the tolerance can come out a hair above it. */
export const isWithin = (miss: number, tolerance: number): boolean => Math.abs(miss) <= tolerance + 1e-9;

/** Nearly the largest of them, but lowering any of them counts, so one target out of reach does not spoil the rest. */
const softMax = (values: readonly number[]): number =>
  0.9 * sum(values.map((value) => value ** 6)) ** (1 / 6) + 0.1 * sum(values);

/**
 * Finds a point at which every target's win rate is met, and of several, one near the start. It fits a model to all
 * runs so far, plays where the model expects the targets to be met, and repeats that with more runs as it closes in.
 */
export class Search {
  private readonly models: readonly ResponseModel[];
  private readonly tried: Point[] = [];
  private readonly start: Point;
  private seed: number;
  private attemptsLeft: number;
  private explorationsLeft: number;

  constructor(private readonly problem: Problem) {
    const { axes, winRates, seed } = problem;
    this.models = winRates.map(() => new ResponseModel());
    this.start = axes.map(({ start }) => start);
    this.seed = seed;
    this.explorationsLeft = 10 + 5 * axes.length;
    this.attemptsLeft = this.explorationsLeft + 20;
  }

  /** If the targets cannot all be met, it gives the point whose worst miss is least. */
  async run(): Promise<Confirmation> {
    const { winRates, tolerance, runs } = this.problem;
    await this.screen();
    for (let round = 1; ; round++) {
      const point = await this.closeIn();
      const firstSeed = this.seed;
      const [tallies = []] = await this.play([point], runs);
      const reached = tallies.every(({ wins }, index) => isWithin(wins / runs - (winRates[index] ?? 0), tolerance));
      if (reached || round === MOST_CONFIRMATIONS || this.worst(this.nearest(), "miss") > tolerance)
        return { point, tallies, firstSeed, reached };
    }
  }

  /**
   * Tries both ends of each range, and then the line from the hardest corner through the start to the easiest. Some
   * point on that line is likely to be neither always won nor always lost, which the model needs in order to learn.
   */
  private async screen(): Promise<void> {
    const { axes, runs, isPlayable } = this.problem;
    const few = Math.min(runs, FEWEST_RUNS);
    const middle = axes.map((axis) => axis.snap(0.5));
    // At the start, a rule that is 0 can hide the effect of another.
    const pairs = axes.map((_, index) => {
      const around = (centre: Point): Point[] => [centre.with(index, 0), centre.with(index, 1)];
      return around(middle).every(isPlayable) ? around(middle) : around(this.start);
    });
    const scores = (await this.play(pairs.flat(), few)).map((tallies) => sum(tallies.map(({ score }) => score)));
    const easier = axes.map((_, index) => Math.sign((scores[2 * index + 1] ?? 0) - (scores[2 * index] ?? 0)));
    const along = (share: number): Point =>
      axes.map((axis, index) => {
        const pull = share * (easier[index] ?? 0);
        return axis.snap(axis.start + pull * (pull > 0 ? 1 - axis.start : axis.start));
      });
    const seen = new Set(this.tried.map(String));
    const line = [middle, ...[0, -1, -0.5, 0.5, 1].map(along)];
    const isNew = (point: Point): boolean => !seen.has(String(point)) && Boolean(seen.add(String(point)));
    await this.play(line.filter(isNew).filter(isPlayable), few);
  }

  /** Plays until the model is sure enough of its best point, and returns that. */
  private async closeIn(): Promise<Point> {
    const { tolerance, runs } = this.problem;
    const enough = Math.max(tolerance / 2, 0.5 / Math.sqrt(runs));
    for (;;) {
      const nearest = this.nearest();
      const hopeful = this.worst(nearest, "miss") > tolerance ? this.hopeful() : undefined;
      const error = this.worst(hopeful ?? nearest, "error");
      if (this.attemptsLeft-- <= 0 || (!hopeful && error <= enough)) return nearest;
      // The model knows as much there as 1 / (2 × error)² runs would tell, and this adds as much again.
      const wanted = Math.ceil(0.25 / error ** 2 / 10) * 10;
      const needed = Math.ceil((0.25 / enough ** 2 - wanted) / 10 + 3) * 10;
      await this.play([hopeful ?? nearest], Math.min(runs, Math.max(FEWEST_RUNS, Math.min(wanted, needed))));
    }
  }

  /** The point that is expected to miss the targets least. Rules that already meet them stay as they are. */
  private nearest(): Point {
    if (this.worst(this.start, "miss") <= this.problem.tolerance / 2) return this.start;
    return this.best(({ miss, error }) => Math.hypot(miss, error / 3));
  }

  /** A point that may yet meet the targets, where the model knows too little to rule that out. */
  private hopeful(): Point | undefined {
    if (this.explorationsLeft-- <= 0) return undefined;
    const point = this.best(({ miss, leastMiss }) => leastMiss + miss / 4);
    return this.worst(point, "leastMiss") <= this.problem.tolerance / 2 ? point : undefined;
  }

  private best(costOf: (outlook: Outlook) => number): Point {
    const { axes, tolerance, isPlayable } = this.problem;
    const lossAt = (point: Point): number => {
      const moves = point.map((place, index) => Math.abs(place - (this.start[index] ?? 0)));
      return softMax(this.outlooks(point).map(costOf)) + PULL * tolerance * sum(moves.map((move) => move + move ** 2));
    };
    const point = minimise(axes, this.tried, lossAt);
    // Checking the rules costs far more than the model does, and most ranges hold no contradiction.
    return isPlayable(point) ? point : minimise(axes, this.tried, lossAt, isPlayable);
  }

  private outlooks(point: Point): Outlook[] {
    return this.models.map((model, index) => {
      const { logOdds, deviation } = model.forecast(point);
      const rateAt = (deviations: number): number => logistic(logOdds + deviations * deviation);
      const target = this.problem.winRates[index] ?? 0;
      const leastMiss = Math.abs(clamp(target, rateAt(-OPTIMISM), rateAt(OPTIMISM)) - target);
      return { miss: Math.abs(rateAt(0) - target), leastMiss, error: (rateAt(1) - rateAt(-1)) / 2 };
    });
  }

  private worst(point: Point, figure: keyof Outlook): number {
    return Math.max(...this.outlooks(point).map((outlook) => outlook[figure]));
  }

  /** Points that are compared share their seeds. Each call has new ones, or their luck would never average out. */
  private async play(points: readonly Point[], runs: number): Promise<Tally[][]> {
    const results = await this.problem.play(points, this.seed, runs);
    this.seed += this.problem.runs;
    points.forEach((point, index) => {
      this.tried.push(point);
      results[index]?.forEach((tally, target) => this.models[target]?.add(point, tally.wins, tally.runs));
    });
    return results;
  }
}
