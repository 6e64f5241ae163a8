import { ABILITIES } from "../../../content/catalog.ts";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { AbilityExperiment } from "../../../shared/protocol/lab.ts";
import { AbilityEffects } from "../abilities/effects.ts";
import { ASSIGNMENT_BLOCK } from "../abilities/assignment.ts";
import { percent, points, whole, withInterval } from "../format.ts";
import type { Estimate } from "../statistics/estimate.ts";
import { proportion } from "../statistics/proportions.ts";
import type { DesignClaim, Finding } from "./claim.ts";
import type { Criteria } from "./criteria.ts";
import type { Sample } from "./sample.ts";
import type { Sampler } from "./sampler.ts";

/** The number of runs in which each ability is forced, as a multiple of the sampler's runs. */
const FORCED_SCALE = 0.8;
/**
 * The largest effects allowed, in win rate. Each is over three standard errors at the default runs, so noise alone
 * seldom fails one of the many effects.
 */
const MARGINS = { forced: 0.2, banned: 0.15 };
/** Outside these win rates, an effect as large as a margin has no room to show. */
const INFORMATIVE_RATES = [0.2, 0.8] as const;
/** An ability must fire in at least this share of the lost runs that own it. A winner may never need a rescue. */
const FIRES_IN = 0.5;
/** How many abilities a finding names when it holds. A finding that fails names all that are at fault. */
const NAMED = 3;

/** With no runs to go on, a claim is neither shown nor refuted. */
const UNKNOWN: Estimate = { value: NaN, interval: [-1, 1] };

const play = (sampler: Sampler): Promise<Sample> =>
  sampler.sample("normal", "average", { scale: FORCED_SCALE * ASSIGNMENT_BLOCK, assignsAbilities: true });

function experimentOn(sample: Sample): AbilityExperiment {
  const effects = new AbilityEffects();
  for (const { seed, won } of sample) effects.add(seed, won);
  return effects.result();
}

interface Bound {
  readonly subject: string;
  readonly estimateOf: (id: AbilityId) => Estimate;
  /** -1 for a floor, and 1 for a ceiling. */
  readonly side: -1 | 1;
  readonly limit: number;
  readonly format: (value: number) => string;
}

/** Holds if every ability keeps within the bound, and names those nearest to it. */
function allWithin(criteria: Criteria, { subject, estimateOf, side, limit, format }: Bound): Finding {
  const band: [number, number] = side > 0 ? [-1, limit] : [limit, 1];
  const all = ABILITIES.ids.map((id) => ({ id, ...estimateOf(id) }));
  const known = all.filter(({ value }) => !Number.isNaN(value)).sort((a, b) => side * (b.value - a.value));
  const named = known.filter((each, rank) => rank < NAMED || !criteria.isWithin(each, ...band));
  const parts = named.map(({ id, value, interval }) => `${id} ${withInterval(value, interval, format)}`);
  if (known.length < all.length) parts.push(`${all.length - known.length} unmeasured`);
  return { subject, holds: all.every((each) => criteria.isWithin(each, ...band)), measured: parts.join(", ") };
}

function effectBound({ effects }: AbilityExperiment, arm: keyof typeof MARGINS, side: Bound["side"]): Bound {
  const estimateOf = (id: AbilityId): Estimate => {
    const effect = effects[id]?.[arm];
    return effect ? { value: effect.winRateDelta, interval: effect.interval } : UNKNOWN;
  };
  return {
    subject: `${side > 0 ? "best" : "worst"} ${arm}`,
    estimateOf,
    side,
    limit: side * MARGINS[arm],
    format: points,
  };
}

function firingBound(sample: Sample): Bound {
  const estimateOf = (id: AbilityId): Estimate => {
    const owners = sample.filter((run) => !run.won && run.abilities.includes(id));
    return owners.length > 0
      ? proportion(owners.filter((run) => run.fired.includes(id)).length, owners.length)
      : UNKNOWN;
  };
  return { subject: "fires least", estimateOf, side: -1, limit: FIRES_IN, format: percent };
}

function isInformative(criteria: Criteria, { runs, winRate, winRateInterval }: AbilityExperiment): Finding {
  return {
    subject: "the experiment",
    holds: criteria.isWithin({ value: winRate, interval: winRateInterval }, ...INFORMATIVE_RATES),
    measured: `average wins ${percent(winRate)} of ${whole(runs)} runs, and must win 20% to 80% for effects to show`,
  };
}

function abilityClaim(
  id: string,
  statement: string,
  boundsOf: (experiment: AbilityExperiment, sample: Sample) => Bound[],
): DesignClaim {
  return {
    id,
    modes: ["survival"],
    statement: () => statement,
    async check(sampler) {
      const sample = await play(sampler);
      const experiment = experimentOn(sample);
      const findings = boundsOf(experiment, sample).map((bound) => allWithin(sampler.criteria, bound));
      return [isInformative(sampler.criteria, experiment), ...findings];
    },
  };
}

export const ABILITY_CLAIMS: readonly DesignClaim[] = [
  abilityClaim(
    "no-ability-is-compulsory",
    "No ability gains over 20 points of win rate when forced, or costs over 15 when banned",
    (experiment) => [effectBound(experiment, "forced", 1), effectBound(experiment, "banned", -1)],
  ),
  abilityClaim(
    "no-ability-is-useless",
    "No ability costs over 20 points of win rate when forced, gains over 15 when banned, or fires in under half of its owners' losses",
    (experiment, sample) => [
      effectBound(experiment, "forced", -1),
      effectBound(experiment, "banned", 1),
      firingBound(sample),
    ],
  ),
];
