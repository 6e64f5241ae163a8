import { STEPS } from "../../../content/modes/expedition/route.ts";
import type { FightRecord } from "../expedition/fight-log.ts";
import { percent, whole, withInterval } from "../format.ts";
import type { Estimate } from "../statistics/estimate.ts";
import { Mean } from "../statistics/mean.ts";
import { sum } from "../totals.ts";
import type { DesignClaim, Finding } from "./claim.ts";
import { BOSS_STEP, FIGHT_STEPS, fightsByName, sampleStep, stepName } from "./single-rooms.ts";
import type { Sample } from "./sample.ts";
import type { Sampler } from "./sampler.ts";

/** How far a room may stray from the mean of its library's rooms. */
const PARALLEL_MARGIN = 0.25;
/** The least that the hardest elite room costs, of the Warden's three stages together. */
const ELITE_SHARE = 0.5;

const MAIN_STEPS = FIGHT_STEPS.filter((step) => !STEPS[step]?.isBranch);

const costOf = (fights: readonly FightRecord[]): number[] => fights.map(({ damage }) => damage);
const runCosts = (sample: Sample): Mean => Mean.of(sample.map(({ fights }) => sum(costOf(fights))));

const marginOf = ({ interval, value }: Mean): number => (interval ? interval[1] - value : Infinity);

/** The difference between the means of two independent samples. */
function excess(mean: Mean, over: Mean): Estimate {
  const [value, margin] = [mean.value - over.value, Math.hypot(marginOf(mean), marginOf(over))];
  return { value, interval: [value - margin, value + margin] };
}

/** The ratio of the means of two independent samples, by the delta method. */
function ratio(mean: Mean, to: Mean): Estimate {
  const value = mean.value / to.value;
  const margin = Math.hypot(marginOf(mean), value * marginOf(to)) / to.value;
  return { value, interval: [value - margin, value + margin] };
}

function rising(sampler: Sampler, names: readonly string[], costs: readonly Mean[], unit: Unit): Finding[] {
  return costs.map((cost, index) => ({
    subject: names[index] ?? "",
    holds: sampler.criteria.isAboveZero(excess(cost, costs[index - 1] ?? Mean.of([0, 0]))),
    measured: `${withInterval(cost.value, cost.interval, unit.format)} ${unit.name}`,
  }));
}

interface Unit {
  readonly name: string;
  readonly format: (value: number) => string;
}

const HP: Unit = { name: "HP", format: whole };

/** The share of its max HP that a growing hero loses in a fight, over each part of the route. */
async function tollAlongRoute(sampler: Sampler): Promise<Finding[]> {
  const runs = await sampler.sample("easy", "average");
  const parts = { "first three fights": [0, 1, 2], "other minion rooms": [3, 4], "elite and Warden": [5, 6] };
  const costs = Object.values(parts).map((places) => {
    const steps = places.map((place) => MAIN_STEPS[place]);
    const fightsIn = ({ fights }: Sample[number]): FightRecord[] => fights.filter(({ step }) => steps.includes(step));
    return Mean.of(runs.map((run) => sum(fightsIn(run).map(({ toll }) => toll)) / steps.length));
  });
  return rising(sampler, Object.keys(parts), costs, { name: "of max HP a room, in whole runs", format: percent });
}

async function rises(sampler: Sampler): Promise<Finding[]> {
  const samples = await Promise.all(MAIN_STEPS.map((step) => sampleStep(sampler, step)));
  const stages = fightsByName(samples.at(-1) ?? []);
  const stageCosts = stages.map(([, fights]) => Mean.of(costOf(fights)));
  return [
    ...rising(sampler, MAIN_STEPS.map(stepName), samples.map(runCosts), HP),
    ...rising(
      sampler,
      stages.map(([name]) => name),
      stageCosts,
      HP,
    ),
    ...(await tollAlongRoute(sampler)),
  ];
}

async function matches(sampler: Sampler, step: number): Promise<Finding> {
  const sample = await sampleStep(sampler, step);
  const rooms = fightsByName(sample).map(([name, fights]) => ({ name, cost: Mean.of(costOf(fights)) }));
  const usual = sum(rooms.map(({ cost }) => cost.value)) / rooms.length;
  const [low, high] = [usual * (1 - PARALLEL_MARGIN), usual * (1 + PARALLEL_MARGIN)];
  return {
    subject: stepName(step),
    holds: rooms.every(({ cost }) => sampler.criteria.isWithin(cost.estimate, low, high)),
    measured: `${rooms.map(({ name, cost }) => `${name} ${whole(cost.value)}`).join(", ")} HP`,
  };
}

async function approaches(sampler: Sampler): Promise<Finding[]> {
  const eliteStep = STEPS.findIndex(({ kind }) => kind === "elite");
  const [elites, boss] = await Promise.all([sampleStep(sampler, eliteStep), sampleStep(sampler, BOSS_STEP)]);
  const hardest = fightsByName(elites)
    .map(([name, fights]) => ({ name, share: ratio(Mean.of(costOf(fights)), runCosts(boss)) }))
    .reduce((a, b) => (b.share.value > a.share.value ? b : a));
  const { name, share } = hardest;
  const measured = `${withInterval(share.value, share.interval, percent)} of the Warden's cost`;
  return [{ subject: name, holds: sampler.criteria.isWithin(share, ELITE_SHARE, 1), measured }];
}

export const ROUTE_CLAIMS: readonly DesignClaim[] = [
  {
    id: "difficulty-rises-along-route",
    modes: ["expedition"],
    statement: () =>
      "Each fight of the main route, and each of the Warden's stages, costs the same hero more HP than the one before, " +
      "and a hero's growth does not keep up",
    check: rises,
  },
  {
    id: "parallel-rooms-match",
    modes: ["expedition"],
    statement: () => "Each room costs the same hero within 25% of the mean of the rooms that can take its place",
    check: (sampler) =>
      Promise.all(FIGHT_STEPS.filter((step) => step !== BOSS_STEP).map((step) => matches(sampler, step))),
  },
  {
    id: "elites-approach-boss",
    modes: ["expedition"],
    statement: () => "The hardest elite room costs at least half of what the Warden's three stages do, and no more",
    check: approaches,
  },
];
