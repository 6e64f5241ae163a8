import {
  DIFFICULTIES,
  PERSONAS,
  type Difficulty,
  type Mode,
  type PersonaName,
} from "../../../shared/protocol/names.ts";
import { sum } from "../totals.ts";
import { CONTESTED, EXPERT_ON_HARD, MOST_DROP, NOVICE_ON_FIRST, noviceOnEasy, type Band } from "./targets.ts";

/** A step at one `threat.damage`. */
export interface Rung {
  readonly difficulty: Difficulty;
  readonly factor: number;
  readonly winRates: Readonly<Record<PersonaName, number>>;
}

/** For each step, the most that the personas may win on average. */
export type Ceilings = readonly number[];

/** A miss of this much in a win rate costs e times as much as none, so the worst misses decide a fit. */
const COST_SCALE = 0.03;
/** A claim that all runs are won, or none, needs less room than one about a rate in between. */
const SLACK = 0.05;

/** The last step is still meant to be won. */
const EXPERT_ON_LAST: Band = [0.05, 0.5];
/** Where the targets leave a choice, this small cost keeps neighbours' factors near each other. */
const RATIO_COST = 0.02;
/** A step that read "less damage" than the one before would look easier, so this outweighs a miss of 60 points. */
const FALLING_COST = 1e9;

const costOf = (excess: number): number => Math.exp(excess / COST_SCALE);
const outside = (rate: number, [low, high]: Band): number => costOf(low - rate) + (high < 1 ? costOf(rate - high) : 0);

export const meanRate = ({ winRates }: Pick<Rung, "winRates">): number =>
  sum(Object.values(winRates)) / PERSONAS.length;

function costOfRung(rung: Rung, mode: Mode, ceiling: number | undefined): number {
  const { novice, expert } = rung.winRates;
  const own: Partial<Record<Difficulty, number>> = {
    1: outside(novice, NOVICE_ON_FIRST),
    easy: outside(novice, noviceOnEasy(mode)),
    hard: outside(expert, EXPERT_ON_HARD),
    9: outside(expert, EXPERT_ON_LAST),
  };
  return (own[rung.difficulty] ?? 0) + (ceiling === undefined ? 0 : costOf(2 * (meanRate(rung) - ceiling) - SLACK));
}

function costOfMove(from: Rung, to: Rung): number {
  const [low, high] = CONTESTED;
  const costs = PERSONAS.map((persona) => {
    const [before, after] = [from.winRates[persona], to.winRates[persona]];
    return costOf(before - after - MOST_DROP) + costOf(Math.min(before - high, low - after));
  });
  // A step that changes nobody's chances is a wasted one.
  const wasted = costOf(-4 * (meanRate(from) - meanRate(to)));
  const falling = to.factor < from.factor ? FALLING_COST : 0;
  return sum(costs) + wasted + falling + RATIO_COST * Math.log(to.factor / from.factor) ** 2;
}

/** One of each step's options, so that the ladder keeps as far within the design's targets as it can. */
export function chooseRungs(options: readonly (readonly Rung[])[], mode: Mode, ceilings?: Ceilings): Rung[] {
  let ladders = [{ rungs: [] as Rung[], cost: 0 }];
  const cheapest = (among: typeof ladders): (typeof ladders)[number] =>
    among.reduce((best, each) => (each.cost < best.cost ? each : best));
  DIFFICULTIES.forEach((_, step) => {
    ladders = (options[step] ?? []).map((rung) => {
      const moveFrom = (last: Rung | undefined): number => (last ? costOfMove(last, rung) : 0);
      const { rungs, cost } = cheapest(
        ladders.map((each) => ({ ...each, cost: each.cost + moveFrom(each.rungs.at(-1)) })),
      );
      return { rungs: [...rungs, rung], cost: cost + costOfRung(rung, mode, ceilings?.[step]) };
    });
  });
  return cheapest(ladders).rungs;
}
