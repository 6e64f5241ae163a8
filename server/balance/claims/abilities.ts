import { LRUCache } from "lru-cache";
import { ABILITIES } from "../../../content/catalog.ts";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import { assignAbilities, ASSIGNMENT_BLOCK, type AbilityAssignment } from "../abilities/assignment.ts";
import { percent, points, whole } from "../format.ts";
import { above, below, between } from "../statistics/conditions.ts";
import type { ClaimTest, DesignClaim, Look } from "./claim.ts";
import { describe, percentWon, shareOf, unpairedGain, valueOf, winRateOf, type Sample } from "./sample.ts";

// A seed alone decides which abilities a run forces and bans. So an ability that is still undecided gets more runs of the
// same experiment by playing only its own seeds, and each of those runs serves the other abilities in it too.

/** The largest effects allowed, in win rate. */
const MARGINS = { forced: 0.2, banned: 0.15 };
/** Outside these win rates, an effect as large as a margin has no room to show. */
const INFORMATIVE_RATES = [0.2, 0.8] as const;
/** An ability must fire in at least this share of the lost runs that own it. A winner may never need a rescue. */
const FIRES_IN = 0.5;
/** Past about this many runs, the free arm's own error is small, and it need not grow as fast. */
const AMPLE_FREE_RUNS = 1000;

type Arm = keyof typeof MARGINS | "free";

/** Every ability's tests ask about the same seeds, and an assignment takes a shuffle to make. */
const assignments = new LRUCache<number, AbilityAssignment>({ max: 50_000, memoMethod: assignAbilities });

function armOf(id: AbilityId, seed: number): Arm {
  const { forced, banned } = assignments.memo(seed);
  return forced.includes(id) ? "forced" : banned.includes(id) ? "banned" : "free";
}

/** In the early looks, the other two arms span about the same seeds as the forced one, so they cost nothing more. */
const scaleOf = (arm: Arm, { runs }: Look): number =>
  ({ forced: 1, banned: 2.5, free: Math.min(6.5, 2 + AMPLE_FREE_RUNS / runs) })[arm];

const play = (look: Look, id: AbilityId, arm: Arm): Promise<Sample> =>
  look.sample("normal", "average", {
    assignsAbilities: true,
    scale: scaleOf(arm, look),
    where: (seed) => armOf(id, seed) === arm,
  });

/** `side` is -1 for a floor on each ability's effect, and 1 for a ceiling. */
const effectsWithin = (arm: keyof typeof MARGINS, side: -1 | 1): ClaimTest[] =>
  ABILITIES.ids.map((id) => ({
    subject: `${side > 0 ? "best" : "worst"} ${arm}`,
    async measure(look) {
      const effect = unpairedGain(...(await Promise.all([play(look, id, "free"), play(look, id, arm)])));
      return {
        condition: (side > 0 ? below : above)(effect, side * MARGINS[arm]),
        measured: `${id} ${describe(effect, points)}`,
        severity: side * valueOf(effect),
      };
    },
  }));

const fires = (id: AbilityId): ClaimTest => ({
  subject: "fires least",
  async measure(look) {
    const runs = (await Promise.all([play(look, id, "free"), play(look, id, "forced")])).flat();
    const owners = runs.filter((run) => !run.won && run.abilities.includes(id));
    const share = shareOf(owners, (run) => run.fired.includes(id));
    const measured = `${id} ${describe(share, percent)}`;
    return { condition: above(share, FIRES_IN), measured, severity: owners.length > 0 ? -valueOf(share) : 0 };
  },
});

const IS_INFORMATIVE: ClaimTest = {
  subject: "the experiment",
  async measure(look) {
    const runs = await look.sample("normal", "average", { assignsAbilities: true, scale: ASSIGNMENT_BLOCK });
    return {
      condition: between(winRateOf(runs), ...INFORMATIVE_RATES),
      measured: `average wins ${percentWon(runs)} of ${whole(runs.length)} runs, and must win 20% to 80% for effects to show`,
    };
  },
};

export const ABILITY_CLAIMS: readonly DesignClaim[] = [
  {
    id: "no-ability-is-compulsory",
    modes: ["survival"],
    statement: () => "No ability gains over 20 points of win rate when forced, or costs over 15 when banned",
    tests: () => [IS_INFORMATIVE, ...effectsWithin("forced", 1), ...effectsWithin("banned", -1)],
  },
  {
    id: "no-ability-is-useless",
    modes: ["survival"],
    statement: () =>
      "No ability costs over 20 points of win rate when forced, gains over 15 when banned, or fires in under half of its owners' losses",
    tests: () => [
      IS_INFORMATIVE,
      ...effectsWithin("forced", -1),
      ...effectsWithin("banned", 1),
      ...ABILITIES.ids.map(fires),
    ],
  },
];
