import {
  MAX_HEROES,
  NAMED_DIFFICULTIES,
  PERSONAS,
  type Difficulty,
  type Mode,
  type PersonaName,
} from "../../../shared/protocol/names.ts";
import { percent, points } from "../format.ts";
import { AVERAGE_ON_NORMAL, EXPERT_ON_HARD, noviceOnEasy, type Band } from "../ladder/targets.ts";
import { above, all, any, below, between, unlessRefuted } from "../statistics/conditions.ts";
import type { ClaimTest, DesignClaim } from "./claim.ts";
import { describe, percentWon, unpairedGain, winRateGain, winRateOf } from "./sample.ts";

/** Two rates this near to 0, or to 1, have no room left to differ. */
const SATURATED = 0.05;
const PARTY_MARGIN = 0.2;
/** A factor on the number of party runs. A party's run of Survival takes the most CPU time of any. */
const PARTY_SCALE: Partial<Record<Mode, number>> = { survival: 0.5 };

interface NamedSetup {
  readonly name: string;
  readonly difficulty: Difficulty;
  readonly persona: PersonaName;
}

/**
 * Tests that each setup wins more than the one before, or that the two are saturated. If the higher one is near 1, or the
 * lower near 0, one of those must be so. Saturated or not, it fails if it is shown to win less.
 */
const rising = (subject: string, setups: readonly NamedSetup[]): ClaimTest[] =>
  setups.slice(1).map((to, index) => ({
    subject,
    async measure(look) {
      const from = setups[index] ?? to;
      const [lower, higher] = await Promise.all([
        look.sample(from.difficulty, from.persona),
        look.sample(to.difficulty, to.persona),
      ]);
      const gain = above(winRateGain(lower, higher), 0);
      const saturated = [above(winRateOf(higher), 1 - SATURATED), below(winRateOf(lower), SATURATED)];
      return {
        condition: all([any([gain, ...saturated]), unlessRefuted(gain)]),
        measured: `${from.name} ${percentWon(lower)} to ${to.name} ${percentWon(higher)}`,
      };
    },
  }));

const acrossPersonas = (difficulty: Difficulty): ClaimTest[] =>
  rising(
    difficulty,
    PERSONAS.map((persona) => ({ name: persona, difficulty, persona })),
  );

const acrossDifficulties = (persona: PersonaName): ClaimTest[] =>
  rising(
    persona,
    NAMED_DIFFICULTIES.toReversed().map((difficulty) => ({ name: difficulty, difficulty, persona })),
  );

function soloWinRate(persona: PersonaName, difficulty: Difficulty, band: (mode: Mode) => Band): DesignClaim {
  return {
    id: `${persona}-on-${difficulty}`,
    statement(mode) {
      const [low, high] = band(mode);
      return `Solo, ${persona} wins ${low * 100}% to ${high * 100}% on ${difficulty}`;
    },
    tests: ({ mode }) => [
      {
        subject: persona,
        async measure(look) {
          const rate = winRateOf(await look.sample(difficulty, persona));
          const [low, high] = band(mode);
          const condition = high < 1 ? between(rate, low, high) : above(rate, low);
          return { condition, measured: describe(rate, percent) };
        },
      },
    ],
  };
}

const partyAgainstSolo = (mode: Mode, persona: PersonaName): ClaimTest => ({
  subject: persona,
  async measure(look) {
    const [solo, party] = await Promise.all([
      look.sample("normal", persona),
      look.sample("normal", persona, { party: MAX_HEROES, scale: PARTY_SCALE[mode] }),
    ]);
    const gain = party.length === solo.length ? winRateGain(solo, party) : unpairedGain(solo, party);
    return {
      condition: between(gain, -PARTY_MARGIN, PARTY_MARGIN),
      measured: `solo ${percentWon(solo)}, party ${percentWon(party)}: ${describe(gain, points)} points`,
    };
  },
});

export const ALL_MODE_CLAIMS: readonly DesignClaim[] = [
  {
    id: "wins-rise-with-persona",
    statement: () => "Win rate rises with persona, on easy, normal and hard",
    tests: () => NAMED_DIFFICULTIES.flatMap(acrossPersonas),
  },
  {
    id: "wins-fall-with-difficulty",
    statement: () => "Win rate falls from easy to normal to hard, for every persona",
    tests: () => PERSONAS.flatMap(acrossDifficulties),
  },
  soloWinRate("novice", "easy", noviceOnEasy),
  soloWinRate("average", "normal", () => AVERAGE_ON_NORMAL),
  soloWinRate("expert", "hard", () => EXPERT_ON_HARD),
  {
    id: "party-matches-solo",
    statement: () => "On normal, a party of four wins within 20 points of a solo hero of the same persona",
    tests: ({ mode }) => PERSONAS.map((persona) => partyAgainstSolo(mode, persona)),
  },
];
