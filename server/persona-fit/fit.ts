import { median } from "simple-statistics";
import type { Interval } from "../../shared/protocol/lab.ts";
import { PERSONAS, type PersonaName } from "../../shared/protocol/names.ts";
import { TRAITS, type PersonaFit, type Trait } from "../../shared/protocol/persona-fit.ts";
import { clamp } from "../../shared/space/geometry.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { sum } from "../balance/totals.ts";
import { PERSONA_TRAITS, type Persona } from "../bots/personas.ts";
import { calibrate } from "./calibration.ts";
import { groupsOf } from "./groups.ts";
import { limitsOf, type Measurement } from "./measurement.ts";
import { observationsOf } from "./observations.ts";
import { fitReaction } from "./reaction.ts";
import type { StudiedRun } from "./study.ts";
import { TimingErrors } from "./timing-errors.ts";
import { fitTiming } from "./timing.ts";

type Measurements = Partial<Record<Trait, Measurement>>;

const DECIMALS: Record<Trait, number> = {
  biasMs: 1,
  deviationMs: 1,
  reactionMs: 0,
  aimError: 1,
  lapses: 3,
  judgement: 3,
};

const byTrait = <Value>(of: (trait: Trait) => Value): Record<Trait, Value> =>
  Object.fromEntries(TRAITS.map((trait) => [trait, of(trait)])) as Record<Trait, Value>;

/** How far apart the weakest and the strongest persona are in a trait. */
function spanOf(trait: Trait): number {
  const values = PERSONAS.map((name) => PERSONA_TRAITS[name][trait]);
  return Math.max(...values) - Math.min(...values);
}

function rounded(trait: Trait, value: number, round = Math.round): number {
  const scale = 10 ** DECIMALS[trait];
  // Adding 0 turns -0 into 0.
  return clamp(round(value * scale) / scale, ...limitsOf(trait)) + 0;
}

/** A trait is known if its interval could tell a novice from an expert, or is narrow beside the value itself. */
function knownTraits(measurements: Measurements): Partial<Persona> {
  const known = TRAITS.flatMap((trait): [Trait, number][] => {
    const { estimate } = measurements[trait] ?? {};
    if (!estimate) return [];
    const [low, high] = estimate.interval;
    return high - low <= Math.max(spanOf(trait), estimate.value / 3) ? [[trait, rounded(trait, estimate.value)]] : [];
  });
  return Object.fromEntries(known);
}

/** Pressing late is as bad as pressing early, so only the size of a bias counts. */
function nearestPersona(known: Partial<Persona>): PersonaName {
  const gapOf = (trait: Trait, usual: number): number =>
    (Math.abs(known[trait] ?? usual) - Math.abs(usual)) / spanOf(trait);
  const distanceTo = (name: PersonaName): number =>
    Math.hypot(...TRAITS.map((trait) => gapOf(trait, PERSONA_TRAITS[name][trait])));
  return PERSONAS.reduce((best, name) => (distanceTo(name) < distanceTo(best) ? name : best), "average");
}

const personaWith = (known: Partial<Persona>): Persona => ({ ...PERSONA_TRAITS[nearestPersona(known)], ...known });

function intervalOf(trait: Trait, { estimate }: Measurement): Interval {
  const [low, high] = estimate?.interval ?? limitsOf(trait);
  return [rounded(trait, low, Math.floor), rounded(trait, high, Math.ceil)];
}

/** Fits one persona to at least one run. The same runs always give the same fit. */
export function fitPersona(runs: readonly StudiedRun[]): PersonaFit {
  const errors = new TimingErrors();
  const { strays, ...timing } = fitTiming(
    groupsOf(runs.map(({ heroes, seed }) => heroes.flatMap((hero) => errors.of(hero, seed)))),
  );
  const reactionMs = fitReaction(groupsOf(runs.map(({ heroes }) => heroes.flatMap(({ reactions }) => reactions))));
  const knownFirst = knownTraits({ ...timing, reactionMs });
  const direct = personaWith(knownFirst);
  const setups = runs.flatMap(({ setup }) => setup ?? []);
  const observed = runs.map(({ heroes }) => heroes.flatMap((hero) => observationsOf(hero, direct.biasMs)));
  const measurements = { ...timing, reactionMs, ...calibrate(observed, setups, direct) };
  // A slow player and a careless one miss the same dodges, so judgement shows only beside a known reaction time.
  if (knownFirst.reactionMs === undefined) measurements.judgement = { samples: measurements.judgement.samples };

  const known = knownTraits(measurements);
  return {
    extends: nearestPersona(known),
    ...personaWith(known),
    intervals: byTrait((trait) => intervalOf(trait, measurements[trait])),
    unknown: TRAITS.filter((trait) => known[trait] === undefined),
    samples: byTrait((trait) => measurements[trait].samples),
    recordings: runs.length,
    timingOnly: runs.length - setups.length,
    seconds: Math.round(sum(runs.map(({ ticks }) => ticks)) / TICKS_PER_SECOND),
    latencyMs: Math.round(median(runs.map(({ latencyMs }) => latencyMs))),
    leftOut: { ...errors.leftOut, stray: strays },
  };
}
