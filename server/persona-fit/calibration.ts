import { shuffle } from "simple-statistics";
import type { Interval } from "../../shared/protocol/lab.ts";
import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import { Random } from "../../shared/random.ts";
import { clamp } from "../../shared/space/geometry.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { BotRun, type BotRunSetup } from "../balance/bot-run.ts";
import { tempoOf } from "../balance/run-choice.ts";
import { sum } from "../balance/totals.ts";
import { type Persona } from "../bots/personas.ts";
import type { Observation } from "./evidence.ts";
import { limitsOf, type Measurement } from "./measurement.ts";
import { matchSignals, meanOf, type Comparison } from "./matching.ts";
import { observationsOf, SIGNALS, type IndirectTrait } from "./observations.ts";
import { RunObserver } from "./run-observer.ts";

// Indirect inference: bots play the recorded setups with lower and higher values of each trait, and are measured exactly
// as the recordings were. Whatever else moves a signal then moves it on both sides.

export type Setup = Omit<BotRunSetup, "bot" | "seed">;
type ByTrait<Value> = Record<IndirectTrait, Value>;

const INDIRECT_TRAITS = Object.keys(SIGNALS) as IndirectTrait[];
const byTrait = <Value>(of: (trait: IndirectTrait, index: number) => Value): ByTrait<Value> =>
  Object.fromEntries(INDIRECT_TRAITS.map((trait, index) => [trait, of(trait, index)])) as ByTrait<Value>;

/** The first round brackets every persona. Later ones reach this far to each side of the estimate so far. */
const FIRST_ARMS: ByTrait<Interval> = { aimError: [4, 44], lapses: [0, 0.25], judgement: [0.4, 1] };
const reachOf = (trait: IndirectTrait, value: number): number =>
  ({ aimError: 3 + 0.35 * value, lapses: 0.04 + 0.2 * value, judgement: 0.25 })[trait];

/** A round plays pairs of runs until it has its least count and its heroes' ticks. So no result depends on the clock. */
const FIRST_ROUND = { pairs: 2, ticks: 150_000 };
const LATER_ROUND = { pairs: 8, ticks: 500_000 };
const MOST_PAIRS = 120;
/** A further round is played only if an estimate has fallen well outside the arms of the last. */
const MOST_ROUNDS = 3;

function armsAround(trait: IndirectTrait, value: number): Interval {
  const [min, max] = limitsOf(trait);
  const reach = reachOf(trait, value);
  const centre = clamp(value, min + reach, max - reach);
  return [centre - reach, centre + reach];
}

function observeBots(setup: Setup, traits: Persona, seed: number): { observations: Observation[]; ticks: number } {
  const tenures = Array.from({ length: setup.party }, (_, seat) => ({ heroId: heroIdOfSeat(seat), fromTick: 0 }));
  const observer = new RunObserver(tenures, new TempoMap(tempoOf(setup)));
  const bot = { persona: "average", traits, restrictions: [] } as const;
  const run = new BotRun({ ...setup, seed, bot }, observer.onEvent, observer);
  observer.simulation = run.simulation;
  run.finish();
  const observations = observer.results.flatMap(({ evidence }) => observationsOf(evidence, traits.biasMs));
  return { observations, ticks: run.simulation.view.tick * setup.party };
}

/** Finds the traits that show only through their effects. `known` gives the others. */
export function calibrate(
  recorded: readonly (readonly Observation[])[],
  setups: readonly Setup[],
  known: Persona,
): ByTrait<Measurement> {
  const random = new Random(0, "calibration");
  const targets = byTrait((trait) =>
    SIGNALS[trait].flatMap((signal) => {
      const mean = meanOf(signal, recorded);
      return mean ? { signal, mean } : [];
    }),
  );
  const samples = byTrait((trait) => sum(targets[trait].map(({ mean }) => mean.count)));

  /** Every trait is low in one run of a pair and high in the other, and four pairs have every combination. */
  function playRound(arms: ByTrait<Interval>, least: typeof FIRST_ROUND): ByTrait<Measurement> {
    const order = shuffle([...setups], () => random.next());
    const runs: { readonly sides: ByTrait<0 | 1>; readonly observations: Observation[] }[] = [];
    for (let pair = 0, ticks = 0; pair < least.pairs || (ticks < least.ticks && pair < MOST_PAIRS); pair++) {
      for (const flip of [0, 1]) {
        const sides = byTrait((_, index) => ((((2 * pair) >> index) ^ flip) & 1 ? 1 : 0));
        const traits = { ...known, ...byTrait((trait) => arms[trait][sides[trait]]) };
        const played = observeBots(order[pair % order.length] as Setup, traits, Math.floor(random.next() * 2 ** 32));
        runs.push({ sides, observations: played.observations });
        ticks += played.ticks;
      }
    }
    return byTrait((trait) => {
      const arm = (side: number): Observation[][] =>
        runs.filter(({ sides }) => sides[trait] === side).map(({ observations }) => observations);
      const comparisons = targets[trait].flatMap(({ signal, mean }): Comparison[] => {
        const [low, high] = [meanOf(signal, arm(0)), meanOf(signal, arm(1))];
        return low && high ? [{ recorded: mean, low, high }] : [];
      });
      const estimate = comparisons.length > 0 ? matchSignals(comparisons, arms[trait], limitsOf(trait)) : undefined;
      return { samples: samples[trait], estimate };
    });
  }

  if (sum(Object.values(samples)) === 0) return byTrait(() => ({ samples: 0 }));
  let arms = FIRST_ARMS;
  let found = playRound(arms, FIRST_ROUND);
  for (let round = 2; round <= MOST_ROUNDS; round++) {
    const [last, lastArms] = [found, arms];
    const strays = (trait: IndirectTrait): boolean => {
      const [{ estimate }, [low, high]] = [last[trait], lastArms[trait]];
      return !!estimate && Math.abs(estimate.value - (low + high) / 2) > 0.75 * (high - low);
    };
    if (round > 2 && !INDIRECT_TRAITS.some(strays)) break;
    arms = byTrait((trait) => armsAround(trait, last[trait].estimate?.value ?? known[trait]));
    found = playRound(arms, LATER_ROUND);
  }
  return found;
}
