import { PERSONAS, type PersonaName } from "../../../shared/protocol/names.ts";
import { percent, points } from "../format.ts";
import { above, all, between, unlessRefuted } from "../statistics/conditions.ts";
import { ratioTerms } from "../statistics/mean.ts";
import { sumOfValues } from "../totals.ts";
import type { ClaimTest, DesignClaim, Look } from "./claim.ts";
import { describe, meanOf, percentWon, valueOf, winRateGain, winRateOf, type Sample } from "./sample.ts";

// A hero attacks once a beat, so the tempo changes its damage per second. These claims check what comes of that.

const TEMPOS = [60, 90, 150, 180];
const REFERENCE_BPM = 120;
const SKILLED_FLOOR = 0.5;
/** No number of runs shows that two equal rates are in order, so a persona must be shown not to trail by this much. */
const ORDER_MARGIN = 0.1;
/** How far a persona's share of Perfect presses may be from its share at `REFERENCE_BPM`. */
const PERFECT_MARGIN = 0.03;
/** There are 20 setups in each mode, so each gets this share of the usual runs. */
const SCALE = 0.5;

const play = (look: Look, persona: PersonaName, bpm: number): Promise<Sample> =>
  look.sample("normal", persona, { bpm, scale: SCALE });

const keepsOrder = (bpm: number): ClaimTest[] =>
  PERSONAS.flatMap((weaker, index) =>
    PERSONAS.slice(index + 1).map((stronger, distance): ClaimTest => ({
      subject: `${bpm} BPM`,
      async measure(look) {
        const [lower, higher] = await Promise.all([play(look, weaker, bpm), play(look, stronger, bpm)]);
        const gain = winRateGain(lower, higher);
        return {
          condition: all([above(gain, -ORDER_MARGIN), unlessRefuted(above(gain, 0))]),
          measured: `${weaker} ${percentWon(lower)} to ${stronger} ${percentWon(higher)}`,
          // The finding names the neighbours, in their order.
          severity: -distance,
        };
      },
    })),
  );

const skilledWins = (bpm: number): ClaimTest => ({
  subject: `${bpm} BPM`,
  async measure(look) {
    const rate = winRateOf(await play(look, "skilled", bpm));
    return { condition: above(rate, SKILLED_FLOOR), measured: describe(rate, percent) };
  },
});

/** Presses on one beat share their error, so the unit of sampling is a run and not a press. */
const perfectShares = (sample: Sample): number[] =>
  ratioTerms(sample.map(({ grades }) => [grades.perfect, sumOfValues(grades)]));

const keepsGrades = (persona: PersonaName): ClaimTest[] =>
  TEMPOS.map((bpm) => ({
    subject: persona,
    async measure(look) {
      const samples = await Promise.all([play(look, persona, REFERENCE_BPM), play(look, persona, bpm)]);
      const [usual = [], other = []] = samples.map(perfectShares);
      const change = meanOf(other.map((share, seed) => share - (usual[seed] ?? NaN)));
      const measured = `${points(valueOf(change))} points at ${bpm}`;
      return { condition: between(change, -PERFECT_MARGIN, PERFECT_MARGIN), measured };
    },
  }));

const AT_TEMPOS = `On normal, at ${TEMPOS.join(", ")} BPM`;

export const TEMPO_CLAIMS: readonly DesignClaim[] = [
  {
    id: "personas-keep-order-at-any-tempo",
    statement: () => `${AT_TEMPOS}, no persona wins measurably less than a weaker one`,
    tests: () => TEMPOS.flatMap(keepsOrder),
  },
  {
    id: "skilled-wins-at-any-tempo",
    statement: () => `${AT_TEMPOS}, skilled wins at least ${SKILLED_FLOOR * 100}%`,
    tests: () => TEMPOS.map(skilledWins),
  },
  {
    id: "grades-ignore-tempo",
    statement: () =>
      `${AT_TEMPOS}, each persona's share of Perfect presses is within ${PERFECT_MARGIN * 100} points of that at ${REFERENCE_BPM}`,
    tests: () => PERSONAS.flatMap(keepsGrades),
  },
];
