import { PERSONAS, type PersonaName, type Restriction } from "../../../shared/protocol/names.ts";
import { points } from "../format.ts";
import { above, any, exactly } from "../statistics/conditions.ts";
import type { ClaimTest, DesignClaim } from "./claim.ts";
import { extraTime, percentWon, valueOf, winRateGain, winRateOf } from "./sample.ts";

/** A persona that wins less than this on Normal has too few wins to lose there, and is measured on Easy. */
const FLOOR = 0.1;
const MUCH_LONGER = 0.3;

/** `longer` is the share by which the restricted persona's wins may take longer instead. */
const compare = (persona: PersonaName, restriction: Restriction, longer: number): ClaimTest => ({
  subject: persona,
  async measure(look) {
    const difficulty = valueOf(winRateOf(await look.sample("normal", persona))) < FLOOR ? "easy" : "normal";
    const [free, restricted] = await Promise.all([
      look.sample(difficulty, persona),
      look.sample(difficulty, `${persona}+${restriction}`),
    ]);
    const extra = extraTime(free, restricted);
    const wins = `on ${difficulty}, wins ${percentWon(restricted)} against ${percentWon(free)}`;
    return {
      condition: any([above(winRateGain(restricted, free), 0), extra ? above(extra, longer) : exactly(false)]),
      measured: extra ? `${wins}, time to win ${points(valueOf(extra))}%` : wins,
    };
  },
});

const doesWorse = (restriction: Restriction, howMuch: string, longer: number): DesignClaim => ({
  id: `${restriction}-does-worse`,
  modes: ["level1"],
  statement: () => `Every persona wins measurably less as ${restriction}, or takes ${howMuch} longer`,
  tests: () => PERSONAS.map((persona) => compare(persona, restriction, longer)),
});

export const RESTRICTION_CLAIMS: readonly DesignClaim[] = [
  ...(["phase-blind", "offbeat", "masher", "gun-only"] as const).map((name) => doesWorse(name, "30%", MUCH_LONGER)),
  doesWorse("no-anchor", "measurably", 0),
];
