import { DIFFICULTIES, MAX_HEROES, MODES, PERSONAS } from "../../../shared/protocol/names.ts";
import type { Difficulty, Mode, PersonaName } from "../../../shared/protocol/names.ts";
import { percent, points, withInterval } from "../format.ts";
import type { Claim, Finding } from "./claim.ts";
import { winRateGain, winRateOf, type Sample } from "./sample.ts";
import type { Trial } from "./trial.ts";

/** Two rates this near to 0, or to 1, have no room left to differ. */
const SATURATED = 0.05;
const PARTY_MARGIN = 0.2;
/** A party's run of Survival is the dearest that the lab plays. */
const PARTY_SCALE: Record<Mode, number> = { level1: 1, survival: 0.4, expedition: 1 };
const NOVICE_FLOOR: Record<Mode, number> = { level1: 0.8, survival: 0.4, expedition: 0.4 };

/** A step up must be measurable. Between two saturated rates it is enough that there is no measurable step down. */
function rises({ proof }: Trial, lower: Sample, higher: Sample): boolean {
  const gain = winRateGain(lower, higher);
  const rates = [lower, higher].map((sample) => winRateOf(sample).value);
  const isSaturated = Math.max(...rates) <= SATURATED || Math.min(...rates) >= 1 - SATURATED;
  return isSaturated ? gain.interval[1] > 0 : proof.isAboveZero(gain);
}

const isRising = (trial: Trial, samples: readonly Sample[]): boolean =>
  samples.every((sample, index) => samples.slice(index + 1, index + 2).every((next) => rises(trial, sample, next)));

const listRates = (names: readonly string[], samples: readonly Sample[]): string =>
  samples.map((sample, index) => `${names[index]} ${percent(winRateOf(sample).value)}`).join(", ");

async function acrossPersonas(trial: Trial, difficulty: Difficulty): Promise<Finding> {
  const samples = await Promise.all(PERSONAS.map((persona) => trial.sample(difficulty, persona)));
  return { subject: difficulty, holds: isRising(trial, samples), measured: listRates(PERSONAS, samples) };
}

async function acrossDifficulties(trial: Trial, persona: PersonaName): Promise<Finding> {
  const samples = await Promise.all(DIFFICULTIES.map((difficulty) => trial.sample(difficulty, persona)));
  return { subject: persona, holds: isRising(trial, samples.toReversed()), measured: listRates(DIFFICULTIES, samples) };
}

function soloWinRate(persona: PersonaName, difficulty: Difficulty, band: (mode: Mode) => [number, number]): Claim {
  return {
    id: `${persona}-on-${difficulty}`,
    modes: MODES,
    statement(mode) {
      const [low, high] = band(mode);
      return `Solo, ${persona} wins ${low * 100}% to ${high * 100}% on ${difficulty}`;
    },
    async check(trial) {
      const rate = winRateOf(await trial.sample(difficulty, persona));
      const holds = trial.proof.isWithin(rate, ...band(trial.mode));
      return [{ subject: persona, holds, measured: withInterval(rate.value, rate.interval, percent) }];
    },
  };
}

async function partyAgainstSolo(trial: Trial, persona: PersonaName): Promise<Finding> {
  const party = { party: MAX_HEROES, scale: PARTY_SCALE[trial.mode] };
  const samples = await Promise.all([trial.sample("normal", persona), trial.sample("normal", persona, party)]);
  const gain = winRateGain(...samples);
  return {
    subject: persona,
    holds: trial.proof.isWithin(gain, -PARTY_MARGIN, PARTY_MARGIN),
    measured: `${listRates(["solo", "party"], samples)}: ${withInterval(gain.value, gain.interval, points)} points`,
  };
}

export const ALL_MODE_CLAIMS: readonly Claim[] = [
  {
    id: "wins-rise-with-persona",
    modes: MODES,
    statement: () => "Win rate rises with persona, on every difficulty",
    check: (trial) => Promise.all(DIFFICULTIES.map((difficulty) => acrossPersonas(trial, difficulty))),
  },
  {
    id: "wins-fall-with-difficulty",
    modes: MODES,
    statement: () => "Win rate falls with difficulty, for every persona",
    check: (trial) => Promise.all(PERSONAS.map((persona) => acrossDifficulties(trial, persona))),
  },
  soloWinRate("novice", "easy", (mode) => [NOVICE_FLOOR[mode], 1]),
  soloWinRate("average", "normal", () => [0.4, 0.8]),
  soloWinRate("expert", "hard", () => [0.3, 0.8]),
  {
    id: "party-matches-solo",
    modes: MODES,
    statement: () => "On normal, a party of four wins within 20 points of a solo hero of the same persona",
    check: (trial) => Promise.all(PERSONAS.map((persona) => partyAgainstSolo(trial, persona))),
  },
];
