import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { EnemyMove, Grade } from "../../../shared/protocol/names.ts";
import type { FightRecord } from "../expedition/fight-log.ts";
import { percent, withInterval } from "../format.ts";
import { isWon, type RunRecord } from "../run-record.ts";
import { Z_95, type Estimator } from "../statistics/estimate.ts";
import { Mean, ratioTerms } from "../statistics/mean.ts";
import { difference, pairedDifference, proportion } from "../statistics/proportions.ts";
import type { Telegraphs } from "../telegraphs.ts";

/** What the claims need of a run. `abilities` are the first hero's. */
export interface SampleRun {
  readonly seed: number;
  readonly won: boolean;
  readonly seconds: number;
  readonly grades: Readonly<Record<Grade, number>>;
  readonly mostStrong: number;
  readonly roundsLasted: number;
  readonly abilities: readonly AbilityId[];
  readonly fired: readonly AbilityId[];
  readonly fights: readonly FightRecord[];
  readonly rehearsed: readonly EnemyMove[];
  readonly telegraphs: Telegraphs;
}

/** The runs of one setup, in the order of their seeds. */
export type Sample = readonly SampleRun[];

export function sampleRun(record: RunRecord): SampleRun {
  const { run, grades, mostStrong, survival, telegraphs = {} } = record;
  const { roundsLasted = 0, picks = [], fired = [] } = survival ?? {};
  const abilities = picks[0]?.map(({ ability }) => ability) ?? [];
  const { fights = [], rehearsed = [] } = record.expedition ?? {};
  const { seed, seconds } = run;
  const won = isWon(record);
  return { seed, won, seconds, grades, mostStrong, roundsLasted, abilities, fired, fights, rehearsed, telegraphs };
}

/** The share of the runs of which `isCounted` is true. With no runs it could be anything. */
export function shareOf<Run>(runs: readonly Run[], isCounted: (run: Run) => boolean): Estimator {
  const count = runs.filter(isCounted).length;
  return (z) => (runs.length > 0 ? proportion(count, runs.length, z) : { value: NaN, interval: [0, 1] });
}

export const winRateOf = (sample: Sample): Estimator => shareOf(sample, (run) => run.won);

export function meanOf(samples: readonly number[]): Estimator {
  const mean = Mean.of(samples);
  return (z) => mean.estimateAt(z);
}

export const valueOf = (estimator: Estimator): number => estimator(Z_95).value;

/** The value with its 95% interval. A verdict uses a wider one, which allows for the looks. */
export function describe(estimator: Estimator, format: (value: number) => string): string {
  const { value, interval } = estimator(Z_95);
  if (Number.isNaN(value)) return "unmeasured";
  return withInterval(value, interval.every(Number.isFinite) ? interval : null, format);
}

export const percentWon = (sample: Sample): string => percent(valueOf(winRateOf(sample)));

/** How much more often `after` wins than `before`, on the seeds that both played. */
export function winRateGain(before: Sample, after: Sample): Estimator {
  const pairs = Math.min(before.length, after.length);
  const wonOnlyIn = (sample: Sample, other: Sample): number =>
    sample.slice(0, pairs).filter((run, index) => run.won && !other[index]?.won).length;
  const [gained, forfeited] = [wonOnlyIn(after, before), wonOnlyIn(before, after)];
  return (z) => pairedDifference(gained, forfeited, pairs, z);
}

/** The same for two samples whose runs have no luck in common. */
export function unpairedGain(before: Sample, after: Sample): Estimator {
  const [from, to] = [countWins(before), countWins(after)];
  return (z) => difference(from, to, z);
}

const countWins = (sample: Sample): { runs: number; wins: number } => ({
  runs: sample.length,
  wins: sample.filter((run) => run.won).length,
});

/** The share by which `after` takes longer, on the seeds that both win: a loss is short without being quick. */
export function extraTime(before: Sample, after: Sample): Estimator | undefined {
  const pairs = before.flatMap((run, index): [number, number][] => {
    const other = after[index];
    return run.won && other?.won ? [[other.seconds - run.seconds, run.seconds]] : [];
  });
  return pairs.length > 0 ? meanOf(ratioTerms(pairs)) : undefined;
}
