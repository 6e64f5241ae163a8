import { PERSONAS, type PersonaName, type Restriction } from "../../../shared/protocol/names.ts";
import { percent, points } from "../format.ts";
import type { Estimate } from "../statistics/estimate.ts";
import type { DesignClaim, Finding } from "./claim.ts";
import type { Criteria } from "./criteria.ts";
import { extraTime, winRateGain, winRateOf } from "./sample.ts";
import type { Sampler } from "./sampler.ts";

/** A persona that wins less than this on Normal has too few wins to lose there, and is measured on Easy. */
const FLOOR = 0.1;
const MUCH_LONGER = 0.3;

type TimeTest = (criteria: Criteria, extra: Estimate) => boolean;

async function compare(
  sampler: Sampler,
  persona: PersonaName,
  restriction: Restriction,
  isSlower: TimeTest,
): Promise<Finding> {
  const { criteria } = sampler;
  const difficulty = winRateOf(await sampler.sample("normal", persona)).value < FLOOR ? "easy" : "normal";
  const [free, restricted] = await Promise.all([
    sampler.sample(difficulty, persona),
    sampler.sample(difficulty, `${persona}+${restriction}`),
  ]);
  const cost = winRateGain(restricted, free);
  const extra = extraTime(free, restricted);
  const wins = `wins ${percent(winRateOf(restricted).value)} against ${percent(winRateOf(free).value)}`;
  return {
    subject: `${persona} on ${difficulty}`,
    holds: criteria.isAboveZero(cost) || (extra !== undefined && isSlower(criteria, extra)),
    measured: extra ? `${wins}, time to win ${points(extra.value)}%` : wins,
  };
}

const doesWorse = (restriction: Restriction, howMuch: string, isSlower: TimeTest): DesignClaim => ({
  id: `${restriction}-does-worse`,
  modes: ["level1"],
  statement: () => `Every persona wins measurably less as ${restriction}, or takes ${howMuch} longer`,
  check: (sampler) => Promise.all(PERSONAS.map((persona) => compare(sampler, persona, restriction, isSlower))),
});

export const RESTRICTION_CLAIMS: readonly DesignClaim[] = [
  ...(["phase-blind", "offbeat", "masher", "gun-only"] as const).map((restriction) =>
    doesWorse(restriction, "30%", (criteria, extra) => criteria.isWithin(extra, MUCH_LONGER, Infinity)),
  ),
  doesWorse("no-anchor", "measurably", (criteria, extra) => criteria.isAboveZero(extra)),
];
