import { DIFFICULTIES, PERSONAS, type Difficulty, type PersonaName } from "../../../shared/protocol/names.ts";
import { CONTESTED, MOST_DROP } from "../ladder/targets.ts";
import { above, all, any, below, between, unlessRefuted } from "../statistics/conditions.ts";
import type { ClaimTest, DesignClaim } from "./claim.ts";
import { percentWon, valueOf, winRateGain, winRateOf, type Sample } from "./sample.ts";

const [LOW, HIGH] = CONTESTED;

/** The first look plays every step. Later ones play only the two whose rates are nearest the band's middle. */
function hasContestedStep(persona: PersonaName): ClaimTest {
  const samples = new Map<Difficulty, Sample>();
  const offMiddle = (sample: Sample): number => Math.abs(valueOf(winRateOf(sample)) - (LOW + HIGH) / 2);
  const nearestFirst = (): [Difficulty, Sample][] => [...samples].sort(([, a], [, b]) => offMiddle(a) - offMiddle(b));
  return {
    subject: persona,
    async measure(look) {
      const steps =
        samples.size > 0
          ? nearestFirst()
              .slice(0, 2)
              .map(([step]) => step)
          : DIFFICULTIES;
      const played = await Promise.all(steps.map(async (step) => [step, await look.sample(step, persona)] as const));
      for (const [step, sample] of played) samples.set(step, sample);
      const [nearest] = nearestFirst().map(([step, sample]) => `${percentWon(sample)} on ${step}`);
      return {
        condition: any([...samples.values()].map((sample) => between(winRateOf(sample), LOW, HIGH))),
        measured: nearest ?? "",
      };
    },
  };
}

const dropsOf = (persona: PersonaName): ClaimTest[] =>
  DIFFICULTIES.slice(1).map((harder, index) => ({
    subject: persona,
    async measure(look) {
      const easier = DIFFICULTIES[index] ?? harder;
      const [from, to] = await Promise.all([look.sample(easier, persona), look.sample(harder, persona)]);
      const drop = winRateGain(to, from);
      return {
        condition: all([below(drop, MOST_DROP), unlessRefuted(above(drop, 0))]),
        measured: `${percentWon(from)} on ${easier} to ${percentWon(to)} on ${harder}`,
        severity: valueOf(drop),
      };
    },
  }));

export const STEP_CLAIMS: readonly DesignClaim[] = [
  {
    id: "every-persona-has-a-step",
    statement: () => `Solo, every persona has a step that it wins ${LOW * 100}% to ${HIGH * 100}% of the time`,
    tests: () => PERSONAS.map(hasContestedStep),
  },
  {
    id: "no-step-is-a-cliff",
    statement: () =>
      `Solo, no step costs a persona over ${MOST_DROP * 100} points, and none is easier than the one before`,
    tests: () => PERSONAS.flatMap(dropsOf),
  },
];
