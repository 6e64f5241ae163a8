import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { EnemyMove, Grade } from "../../../shared/protocol/names.ts";
import type { FightRecord } from "../expedition/fight-log.ts";
import { percent } from "../format.ts";
import { isWon, type RunRecord } from "../run-record.ts";
import type { Estimate } from "../statistics/estimate.ts";
import { Mean } from "../statistics/mean.ts";
import { difference, pairedDifference, proportion } from "../statistics/proportions.ts";

/** What the claims need of a run. `abilities` are the first hero's. */
interface SampleRun {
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
}

/** The runs of one setup, in the order of their seeds. */
export type Sample = readonly SampleRun[];

export function sampleRun(record: RunRecord): SampleRun {
  const { run, grades, mostStrong, survival } = record;
  const { roundsLasted = 0, picks = [], fired = [] } = survival ?? {};
  const abilities = picks[0]?.map(({ ability }) => ability) ?? [];
  const { fights = [], rehearsed = [] } = record.expedition ?? {};
  const { seed, seconds } = run;
  return { seed, won: isWon(record), seconds, grades, mostStrong, roundsLasted, abilities, fired, fights, rehearsed };
}

const countWins = (sample: Sample): number => sample.filter((run) => run.won).length;

export const winRateOf = (sample: Sample): Estimate => proportion(countWins(sample), sample.length);

export const listRates = (names: readonly string[], samples: readonly Sample[]): string =>
  samples.map((sample, index) => `${names[index]} ${percent(winRateOf(sample).value)}`).join(", ");

const countWonOnlyIn = (sample: Sample, other: Sample): number =>
  sample.filter((run, index) => run.won && !other[index]?.won).length;

/** How much more often `after` wins than `before`: seed by seed, if both played the same ones. */
export const winRateGain = (before: Sample, after: Sample): Estimate =>
  before.length === after.length
    ? pairedDifference(countWonOnlyIn(after, before), countWonOnlyIn(before, after), before.length)
    : difference({ runs: before.length, wins: countWins(before) }, { runs: after.length, wins: countWins(after) });

/** The share by which `after` takes longer, on the seeds that both win: a loss is short without being quick. */
export function extraTime(before: Sample, after: Sample): Estimate | undefined {
  const [usual, extra] = [new Mean(), new Mean()];
  before.forEach((run, index) => {
    const other = after[index];
    if (!run.won || !other?.won) return;
    usual.add(run.seconds);
    extra.add(other.seconds - run.seconds);
  });
  if (!extra.interval) return undefined;
  const [low, high] = extra.interval;
  return { value: extra.value / usual.value, interval: [low / usual.value, high / usual.value] };
}
