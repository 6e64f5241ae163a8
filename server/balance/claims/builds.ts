import { ABILITIES } from "../../../content/catalog.ts";
import { DIMENSIONS, type AbilityId, type Dimension } from "../../../shared/protocol/growth.ts";
import { percent, points, tenths, withInterval } from "../format.ts";
import type { Estimate } from "../statistics/estimate.ts";
import { Mean } from "../statistics/mean.ts";
import { proportion } from "../statistics/proportions.ts";
import type { DesignClaim, Finding } from "./claim.ts";
import { winRateGain, winRateOf } from "./sample.ts";
import type { Sampler } from "./sampler.ts";

const ONE_DIMENSION_WINS = 0.1;
/** The largest share of two winners' abilities that both may hold, on average. */
const MOST_SHARED = 1 / 3;
/** The largest share of winners that may hold any one ability. */
const MOST_COMMON = 2 / 3;
/** Links are worth about 15 points of win rate, which the usual number of runs would miss one time in four. */
const LINKS_SCALE = 2;

async function alone(sampler: Sampler, dimension: Dimension): Promise<Finding> {
  const sample = await sampler.sample("normal", `skilled+${dimension}-only`, { scale: 0.6 });
  const rate = winRateOf(sample);
  const lasts = Mean.of(sample.map((run) => run.roundsLasted)).value;
  return {
    subject: `${dimension}-only`,
    holds: sampler.criteria.isBelow(rate, ONE_DIMENSION_WINS),
    measured: `wins ${withInterval(rate.value, rate.interval, percent)}, and lasts ${tenths(lasts)} rounds`,
  };
}

async function withoutLinks(sampler: Sampler): Promise<Finding[]> {
  const [free, bare] = await Promise.all([
    sampler.sample("normal", "skilled", { scale: LINKS_SCALE }),
    sampler.sample("normal", "skilled+no-links", { scale: LINKS_SCALE }),
  ]);
  const gain = winRateGain(free, bare);
  const rates = `wins ${percent(winRateOf(bare).value)} against ${percent(winRateOf(free).value)}`;
  const measured = `${rates}: ${withInterval(gain.value, gain.interval, points)} points`;
  return [{ subject: "skilled", holds: sampler.criteria.isAboveZero(winRateGain(bare, free)), measured }];
}

/** Jaccard's index. Two empty builds are the same build. */
function overlap(one: readonly AbilityId[], other: readonly AbilityId[]): number {
  const either = new Set([...one, ...other]).size;
  return either === 0 ? 1 : (one.length + other.length - either) / either;
}

async function variety(sampler: Sampler): Promise<Finding[]> {
  const { criteria } = sampler;
  const builds = (await sampler.sample("normal", "skilled")).filter((run) => run.won).map((run) => run.abilities);
  // Each winner is in one pair only, which keeps the pairs independent.
  const pairs = builds.flatMap((build, index) => (index % 2 ? [overlap(builds[index - 1] ?? [], build)] : []));
  if (pairs.length === 0) {
    const unknown: Estimate = { value: NaN, interval: [0, 1] };
    return [{ subject: "winners", holds: criteria.isWithin(unknown, 0, MOST_SHARED), measured: "too few to compare" }];
  }
  const mean = Mean.of(pairs);
  const shared: Estimate = { value: mean.value, interval: mean.interval ?? [0, 1] };
  const holders = ABILITIES.ids.map((id) => ({ id, count: builds.filter((build) => build.includes(id)).length }));
  const top = holders.reduce((most, each) => (each.count > most.count ? each : most));
  const common = proportion(top.count, builds.length);
  return [
    {
      subject: "two winners",
      holds: criteria.isWithin(shared, 0, MOST_SHARED),
      measured: `share ${withInterval(shared.value, mean.interval, percent)} of their abilities`,
    },
    {
      subject: "commonest ability",
      holds: criteria.isWithin(common, 0, MOST_COMMON),
      measured: `${top.id}, in ${withInterval(common.value, common.interval, percent)} of ${builds.length} winning builds`,
    },
  ];
}

export const BUILD_CLAIMS: readonly DesignClaim[] = [
  {
    id: "no-single-dimension-wins",
    modes: ["survival"],
    statement: () => "On normal, skilled wins under 10% with any -only restriction",
    check: (sampler) => Promise.all(DIMENSIONS.map((dimension) => alone(sampler, dimension))),
  },
  {
    id: "no-links-wins-less",
    modes: ["survival"],
    statement: () => "On normal, skilled wins measurably less as no-links",
    check: withoutLinks,
  },
  {
    id: "winning-builds-differ",
    modes: ["survival"],
    statement: () =>
      "Two of skilled's winning builds share at most a third of their abilities, and none is in over two thirds of them",
    check: variety,
  },
];
