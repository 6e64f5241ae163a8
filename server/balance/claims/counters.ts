import type { ChaserAffix, ChaserVariant } from "../../../content/enemies/chaser/figures.ts";
import { DIMENSIONS, type Dimension } from "../../../shared/protocol/growth.ts";
import type { Overlay, Rules } from "../../../shared/rules/rules.ts";
import { percent, points, withInterval } from "../format.ts";
import type { Estimate } from "../statistics/estimate.ts";
import { Mean } from "../statistics/mean.ts";
import type { DesignClaim, Finding } from "./claim.ts";
import type { Sample } from "./sample.ts";
import type { Sampler } from "./sampler.ts";

type ChaserType = Exclude<ChaserVariant, "plain"> | ChaserAffix;

const DEFEATS: Record<ChaserType, Dimension> = {
  black: "survival",
  red: "attack",
  green: "speed",
  rending: "survival",
  warded: "attack",
  sowing: "speed",
};
const CHASER_TYPES = Object.keys(DEFEATS) as ChaserType[];

/** The share of the horde that is of the type being measured. */
const SHARE = 1 / 3;
/** A won run could have lasted longer, and the last round's champions are variants, so this claim adds rounds. */
const ROUNDS = 26;
/** Black and Sowing have the smallest effects, so they take more runs to measure. */
const scaleOf = (type: ChaserType): number => (type === "black" || type === "sowing" ? 0.8 : 0.2);

/** A horde of plain chasers, with the type `added` among them from the start. Each round keeps its usual length. */
function horde({ survival }: Rules, added?: ChaserType): Overlay {
  const { firstRoundBars, lastRoundBars, rounds } = survival;
  const barsPerRound = Math.max(0, lastRoundBars - firstRoundBars) / Math.max(1, rounds - 1);
  const arrivals = CHASER_TYPES.map((type) => [type, { fromRound: 1, share: type === added ? SHARE : 0 }] as const);
  return {
    survival: { rounds: ROUNDS, lastRoundBars: Math.round(firstRoundBars + barsPerRound * (ROUNDS - 1)) },
    enemies: { chaser: Object.fromEntries(arrivals) },
  };
}

/**
 * The share of its rounds that a build loses, as a term for each seed. Their mean is the ratio of the two samples'
 * means, and their spread is that ratio's (by the delta method), so that two builds can be compared seed by seed.
 */
function lossTerms(plain: Sample, mixed: Sample): number[] {
  const usual = Mean.of(plain.map((run) => run.roundsLasted)).value;
  const kept = Mean.of(mixed.map((run) => run.roundsLasted)).value / usual;
  return plain.map((run, seed) => 1 - kept + (kept * run.roundsLasted - (mixed[seed]?.roundsLasted ?? NaN)) / usual);
}

async function lossTo(sampler: Sampler, type: ChaserType, build: Dimension): Promise<number[]> {
  const scale = scaleOf(type);
  const play = (added?: ChaserType): Promise<Sample> =>
    sampler.sample("normal", `skilled+${build}-only`, { scale, change: horde(sampler.rules("normal"), added) });
  return lossTerms(...(await Promise.all([play(), play(type)])));
}

const meanOf = (options: readonly number[]): Estimate => Mean.of(options).estimate;

async function measureCounter(sampler: Sampler, type: ChaserType): Promise<Finding> {
  const builds = [DEFEATS[type], ...DIMENSIONS.filter((build) => build !== DEFEATS[type])];
  const losses = await Promise.all(builds.map((build) => lossTo(sampler, type, build)));
  const [own = [], ...others] = losses;
  const leads = others.map((other) => meanOf(own.map((term, seed) => term - (other[seed] ?? NaN))));
  const least = leads.reduce((a, b) => (b.value < a.value ? b : a));
  const costs = losses.map((options, index) => `${builds[index]}-only ${percent(meanOf(options).value)}`).join(", ");
  return {
    subject: type,
    holds: [meanOf(own), ...leads].every((estimate) => sampler.criteria.isAboveZero(estimate)),
    measured: `${costs}: leads by ${withInterval(least.value, least.interval, points)} points`,
  };
}

export const COUNTER_CLAIM: DesignClaim = {
  id: "counters-hurt-their-builds-most",
  modes: ["survival"],
  statement: () =>
    "Added to a plain horde, each variant and affix costs the build that it is meant to defeat " +
    "the largest share of the rounds that it lasts",
  check: (sampler) => Promise.all(CHASER_TYPES.map((type) => measureCounter(sampler, type))),
};
