import { ABILITIES } from "../../../content/catalog.ts";
import { DIMENSIONS, type AbilityId, type Dimension } from "../../../shared/protocol/growth.ts";
import { percent, points, tenths } from "../format.ts";
import { above, below } from "../statistics/conditions.ts";
import type { ClaimTest, DesignClaim, Look } from "./claim.ts";
import { describe, meanOf, percentWon, shareOf, valueOf, winRateGain, winRateOf } from "./sample.ts";

const ONE_DIMENSION_WINS = 0.1;
/** The largest share of two winners' abilities that both may hold, on average. */
const MOST_SHARED = 1 / 3;
/** The largest share of winners that may hold any one ability. */
const MOST_COMMON = 2 / 3;

const alone = (dimension: Dimension): ClaimTest => ({
  subject: `${dimension}-only`,
  async measure(look) {
    const sample = await look.sample("normal", `skilled+${dimension}-only`, { scale: 0.6 });
    const rate = winRateOf(sample);
    const lasts = valueOf(meanOf(sample.map((run) => run.roundsLasted)));
    const measured = `wins ${describe(rate, percent)}, and lasts ${tenths(lasts)} rounds`;
    return { condition: below(rate, ONE_DIMENSION_WINS), measured };
  },
});

const WITHOUT_LINKS: ClaimTest = {
  subject: "skilled",
  async measure(look) {
    const [free, bare] = await Promise.all([
      look.sample("normal", "skilled"),
      look.sample("normal", "skilled+no-links"),
    ]);
    const cost = winRateGain(bare, free);
    const measured = `wins ${percentWon(bare)} against ${percentWon(free)}: it costs ${describe(cost, points)} points`;
    return { condition: above(cost, 0), measured };
  },
};

/** Jaccard's index. Two empty builds are the same build. */
function overlap(one: readonly AbilityId[], other: readonly AbilityId[]): number {
  const either = new Set([...one, ...other]).size;
  return either === 0 ? 1 : (one.length + other.length - either) / either;
}

const winningBuilds = async (look: Look): Promise<(readonly AbilityId[])[]> =>
  (await look.sample("normal", "skilled")).filter((run) => run.won).map((run) => run.abilities);

const WINNERS_DIFFER: ClaimTest = {
  subject: "two winners",
  async measure(look) {
    const builds = await winningBuilds(look);
    // Each winner is in one pair only, which keeps the pairs independent.
    const pairs = builds.flatMap((build, index) => (index % 2 ? [overlap(builds[index - 1] ?? [], build)] : []));
    const shared = meanOf(pairs);
    const measured = pairs.length > 0 ? `share ${describe(shared, percent)} of their abilities` : "too few to compare";
    return { condition: below(shared, MOST_SHARED), measured };
  },
};

const isUncommon = (id: AbilityId): ClaimTest => ({
  subject: "commonest ability",
  async measure(look) {
    const share = shareOf(await winningBuilds(look), (build) => build.includes(id));
    const measured = `${id} ${describe(share, percent)}`;
    return { condition: below(share, MOST_COMMON), measured, severity: valueOf(share) || 0 };
  },
});

export const BUILD_CLAIMS: readonly DesignClaim[] = [
  {
    id: "no-single-dimension-wins",
    modes: ["survival"],
    statement: () => "On normal, skilled wins under 10% with any -only restriction",
    tests: () => DIMENSIONS.map(alone),
  },
  {
    id: "no-links-wins-less",
    modes: ["survival"],
    statement: () => "On normal, skilled wins measurably less as no-links",
    tests: () => [WITHOUT_LINKS],
  },
  {
    id: "winning-builds-differ",
    modes: ["survival"],
    statement: () =>
      "Two of skilled's winning builds share at most a third of their abilities, and none is in over two thirds of them",
    tests: () => [WINNERS_DIFFER, ...ABILITIES.ids.map(isUncommon)],
  },
];
