import {
  DIFFICULTIES,
  MAX_HEROES,
  PERSONAS,
  type Difficulty,
  type Mode,
  type PersonaName,
} from "../../../shared/protocol/names.ts";
import { percent, points, withInterval } from "../format.ts";
import type { DesignClaim, Finding } from "./claim.ts";
import { listRates, winRateGain, winRateOf, type Sample } from "./sample.ts";
import type { Sampler } from "./sampler.ts";

/** Two rates this near to 0, or to 1, have no room left to differ. */
const SATURATED = 0.05;
const PARTY_MARGIN = 0.2;
/** A factor on the number of party runs. A party's run of Survival takes the most CPU time of any. */
const PARTY_SCALE: Partial<Record<Mode, number>> = { survival: 0.4 };
/** Level 1 is the first thing that a novice plays, so it is the most forgiving. */
const noviceFloor = (mode: Mode): number => (mode === "level1" ? 0.8 : 0.4);

/**
 * Whether `higher` wins measurably more than `lower`. Between two saturated rates, it must only not win measurably
 * less.
 */
function rises({ criteria }: Sampler, lower: Sample, higher: Sample): boolean {
  const gain = winRateGain(lower, higher);
  const rates = [lower, higher].map((sample) => winRateOf(sample).value);
  const isSaturated = Math.max(...rates) <= SATURATED || Math.min(...rates) >= 1 - SATURATED;
  return isSaturated ? gain.interval[1] > 0 : criteria.isAboveZero(gain);
}

const isRising = (sampler: Sampler, samples: readonly Sample[]): boolean =>
  samples.every((sample, index) => samples.slice(index + 1, index + 2).every((next) => rises(sampler, sample, next)));

async function acrossPersonas(sampler: Sampler, difficulty: Difficulty): Promise<Finding> {
  const samples = await Promise.all(PERSONAS.map((persona) => sampler.sample(difficulty, persona)));
  return { subject: difficulty, holds: isRising(sampler, samples), measured: listRates(PERSONAS, samples) };
}

async function acrossDifficulties(sampler: Sampler, persona: PersonaName): Promise<Finding> {
  const samples = await Promise.all(DIFFICULTIES.map((difficulty) => sampler.sample(difficulty, persona)));
  return {
    subject: persona,
    holds: isRising(sampler, samples.toReversed()),
    measured: listRates(DIFFICULTIES, samples),
  };
}

function soloWinRate(
  persona: PersonaName,
  difficulty: Difficulty,
  band: (mode: Mode) => [number, number],
): DesignClaim {
  return {
    id: `${persona}-on-${difficulty}`,
    statement(mode) {
      const [low, high] = band(mode);
      return `Solo, ${persona} wins ${low * 100}% to ${high * 100}% on ${difficulty}`;
    },
    async check(sampler) {
      const rate = winRateOf(await sampler.sample(difficulty, persona));
      const holds = sampler.criteria.isWithin(rate, ...band(sampler.mode));
      return [{ subject: persona, holds, measured: withInterval(rate.value, rate.interval, percent) }];
    },
  };
}

async function partyAgainstSolo(sampler: Sampler, persona: PersonaName): Promise<Finding> {
  const party = { party: MAX_HEROES, scale: PARTY_SCALE[sampler.mode] };
  const samples = await Promise.all([sampler.sample("normal", persona), sampler.sample("normal", persona, party)]);
  const gain = winRateGain(...samples);
  return {
    subject: persona,
    holds: sampler.criteria.isWithin(gain, -PARTY_MARGIN, PARTY_MARGIN),
    measured: `${listRates(["solo", "party"], samples)}: ${withInterval(gain.value, gain.interval, points)} points`,
  };
}

export const ALL_MODE_CLAIMS: readonly DesignClaim[] = [
  {
    id: "wins-rise-with-persona",
    statement: () => "Win rate rises with persona, on every difficulty",
    check: (sampler) => Promise.all(DIFFICULTIES.map((difficulty) => acrossPersonas(sampler, difficulty))),
  },
  {
    id: "wins-fall-with-difficulty",
    statement: () => "Win rate falls with difficulty, for every persona",
    check: (sampler) => Promise.all(PERSONAS.map((persona) => acrossDifficulties(sampler, persona))),
  },
  soloWinRate("novice", "easy", (mode) => [noviceFloor(mode), 1]),
  soloWinRate("average", "normal", () => [0.4, 0.8]),
  soloWinRate("expert", "hard", () => [0.3, 0.8]),
  {
    id: "party-matches-solo",
    statement: () => "On normal, a party of four wins within 20 points of a solo hero of the same persona",
    check: (sampler) => Promise.all(PERSONAS.map((persona) => partyAgainstSolo(sampler, persona))),
  },
];
