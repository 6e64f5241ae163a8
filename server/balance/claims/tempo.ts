import { PERSONAS, type PersonaName } from "../../../shared/protocol/names.ts";
import { percent, points, withInterval } from "../format.ts";
import type { Estimate } from "../statistics/estimate.ts";
import { difference } from "../statistics/proportions.ts";
import { sum, sumOfValues } from "../totals.ts";
import type { DesignClaim, Finding } from "./claim.ts";
import { listRates, winRateGain, winRateOf, type Sample } from "./sample.ts";
import type { Sampler } from "./sampler.ts";

// A hero attacks once a beat, so the tempo changes its damage per second. These claims check what comes of that.

const TEMPOS = [60, 90, 150, 180];
const REFERENCE_BPM = 120;
const SKILLED_FLOOR = 0.5;
/** How far a persona's share of Perfect presses may be from its share at `REFERENCE_BPM`. */
const PERFECT_MARGIN = 0.03;
/** There are 20 setups in each mode, so each gets this share of the usual runs. */
const SCALE = 0.5;

const play = (sampler: Sampler, persona: PersonaName, bpm: number): Promise<Sample> =>
  sampler.sample("normal", persona, { bpm, scale: SCALE });

const atEachTempo = (check: (sampler: Sampler, bpm: number) => Promise<Finding>) => (sampler: Sampler) =>
  Promise.all(TEMPOS.map((bpm) => check(sampler, bpm)));

async function keepsOrder(sampler: Sampler, bpm: number): Promise<Finding> {
  const samples = await Promise.all(PERSONAS.map((persona) => play(sampler, persona, bpm)));
  const gains = samples.flatMap((lower, index) => samples.slice(index + 1).map((higher) => winRateGain(lower, higher)));
  const holds = gains.every(({ interval: [, high] }) => high > 0);
  return { subject: `${bpm} BPM`, holds, measured: listRates(PERSONAS, samples) };
}

async function skilledWins(sampler: Sampler, bpm: number): Promise<Finding> {
  const rate = winRateOf(await play(sampler, "skilled", bpm));
  const holds = sampler.criteria.isWithin(rate, SKILLED_FLOOR, 1);
  return { subject: `${bpm} BPM`, holds, measured: withInterval(rate.value, rate.interval, percent) };
}

/** A press is a trial here, and a Perfect grade its success. */
const perfectsOf = (sample: Sample): { runs: number; wins: number } => ({
  runs: sum(sample.map(({ grades }) => sumOfValues(grades))),
  wins: sum(sample.map(({ grades }) => grades.perfect)),
});

async function keepsGrades(sampler: Sampler, persona: PersonaName): Promise<Finding> {
  const samples = await Promise.all([REFERENCE_BPM, ...TEMPOS].map((bpm) => play(sampler, persona, bpm)));
  const [usual = perfectsOf([]), ...others] = samples.map(perfectsOf);
  const changes: Estimate[] = others.map((other) => difference(usual, other));
  const listed = changes.map(({ value }, index) => `${points(value)} at ${TEMPOS[index]}`).join(", ");
  return {
    subject: persona,
    holds: changes.every((change) => sampler.criteria.isWithin(change, -PERFECT_MARGIN, PERFECT_MARGIN)),
    measured: `${percent(usual.wins / usual.runs)} at ${REFERENCE_BPM} BPM; in points, ${listed}`,
  };
}

const AT_TEMPOS = `On normal, at ${TEMPOS.join(", ")} BPM`;

export const TEMPO_CLAIMS: readonly DesignClaim[] = [
  {
    id: "personas-keep-order-at-any-tempo",
    statement: () => `${AT_TEMPOS}, no persona wins measurably less than a weaker one`,
    check: atEachTempo(keepsOrder),
  },
  {
    id: "skilled-wins-at-any-tempo",
    statement: () => `${AT_TEMPOS}, skilled wins at least ${SKILLED_FLOOR * 100}%`,
    check: atEachTempo(skilledWins),
  },
  {
    id: "grades-ignore-tempo",
    statement: () =>
      `${AT_TEMPOS}, each persona's share of Perfect presses is within ${PERFECT_MARGIN * 100} points of that at ${REFERENCE_BPM}`,
    check: (sampler) => Promise.all(PERSONAS.map((persona) => keepsGrades(sampler, persona))),
  },
];
