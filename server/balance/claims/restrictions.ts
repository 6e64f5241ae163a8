import { PERSONAS, type PersonaName, type Restriction } from "../../../shared/protocol/names.ts";
import { percent, points } from "../format.ts";
import type { Estimate } from "../statistics/estimate.ts";
import type { Claim, Finding } from "./claim.ts";
import type { Proof } from "./proof.ts";
import { extraTime, winRateGain, winRateOf } from "./sample.ts";
import type { Trial } from "./trial.ts";

/** A persona that wins less than this on Normal has too few wins to lose there, and is measured on Easy. */
const FLOOR = 0.1;
const MUCH_LONGER = 0.3;

type TimeTest = (proof: Proof, extra: Estimate) => boolean;

async function compare(trial: Trial, persona: PersonaName, lack: Restriction, isSlower: TimeTest): Promise<Finding> {
  const { proof } = trial;
  const difficulty = winRateOf(await trial.sample("normal", persona)).value < FLOOR ? "easy" : "normal";
  const [free, restricted] = await Promise.all([
    trial.sample(difficulty, persona),
    trial.sample(difficulty, `${persona}+${lack}`),
  ]);
  const cost = winRateGain(restricted, free);
  const extra = extraTime(free, restricted);
  const wins = `wins ${percent(winRateOf(restricted).value)} against ${percent(winRateOf(free).value)}`;
  return {
    subject: `${persona} on ${difficulty}`,
    holds: proof.isAboveZero(cost) || (extra !== undefined && isSlower(proof, extra)),
    measured: extra ? `${wins}, time to win ${points(extra.value)}%` : wins,
  };
}

const doesWorse = (lack: Restriction, howMuch: string, isSlower: TimeTest): Claim => ({
  id: `${lack}-does-worse`,
  modes: ["level1"],
  statement: () => `Every persona wins measurably less as ${lack}, or takes ${howMuch} longer`,
  check: (trial) => Promise.all(PERSONAS.map((persona) => compare(trial, persona, lack, isSlower))),
});

export const RESTRICTION_CLAIMS: readonly Claim[] = [
  ...(["phase-blind", "offbeat", "masher", "gun-only"] as const).map((lack) =>
    doesWorse(lack, "30%", (proof, extra) => proof.isWithin(extra, MUCH_LONGER, Infinity)),
  ),
  doesWorse("no-anchor", "measurably", (proof, extra) => proof.isAboveZero(extra)),
];
