import { BASELINE } from "../../shared/protocol/lab.ts";
import { ABILITY_MODES, countRetestRuns, defaultRetestRuns } from "../../shared/protocol/lab-abilities.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import type { AnyBotSpec, BotSpec } from "../bots/spec.ts";
import { checkTuning } from "../tuning/check.ts";
import { checkTogether } from "../tuning/contradictions.ts";
import type { Scope } from "../tuning/idle.ts";
import type { Tuning } from "../tuning/tuning.ts";
import type { RunOverrides } from "./run-choice.ts";
import { gridOf, type Setting, type Sweep } from "./sweep.ts";

/** A change of rules that is compared with a plan's own. */
export interface Variant {
  /** What tables, reports and rows call it, such as its file's name. Untrusted text. */
  readonly name: string;
  readonly tuning: Tuning;
}

/** An experiment to run. Each combination of a mode, a difficulty and a bot is a cell. */
export interface ExperimentPlan {
  readonly modes: readonly Mode[];
  /** With a level among these, `modes` holds only that level's id. */
  readonly overrides?: RunOverrides | undefined;
  readonly difficulties: readonly Difficulty[];
  readonly bots: readonly AnyBotSpec[];
  readonly party: number;
  readonly latencyMs: number;
  /** The first seed. Every cell plays the same ones. */
  readonly seed: number;
  /** The number of runs for each cell and set of rules. With `error`, it is the maximum. */
  readonly runs: number;
  /** A cell stops once no interval of a win rate, or of a difference in one, is wider than twice this. */
  readonly error?: number | undefined;
  readonly tunings: readonly Tuning[];
  /** A plan has these or `sweeps`, never both. Each applies by itself, after `tunings`. */
  readonly vs: readonly Variant[];
  /** Every combination of their values is played. */
  readonly sweeps: readonly Sweep[];
  /** In a mode with abilities, each cell also plays every seed with some forced and some banned. */
  readonly abilities?: boolean | undefined;
  /** The extremes of that experiment are then tested again, each on at most this many fresh seeds. */
  readonly retestRuns?: number | undefined;
}

/** A plan that a server takes. It cannot hold a user's module. */
export interface JobPlan extends ExperimentPlan {
  readonly bots: readonly BotSpec[];
}

export const testsAbilities = (plan: ExperimentPlan, mode: Mode): boolean =>
  plan.abilities === true && ABILITY_MODES.includes(mode);

/** The plan's cells, times the sets of rules of each. It builds none of them, so a huge grid is refused at once. */
export function countSetups(plan: ExperimentPlan): number {
  const { modes, difficulties, bots, vs, sweeps } = plan;
  const variants = sweeps.length > 0 ? sweeps.reduce((points, { values }) => points * values.length, 1) : vs.length;
  const setups = modes.length * (1 + variants) + modes.filter((mode) => testsAbilities(plan, mode)).length;
  return setups * difficulties.length * bots.length;
}

const countAbilityCells = (plan: ExperimentPlan): number =>
  plan.modes.filter((mode) => testsAbilities(plan, mode)).length * plan.difficulties.length * plan.bots.length;

/** The most runs that a plan can play. It plays fewer where two sets of rules are the same, or a retest ends early. */
export const countRuns = (plan: ExperimentPlan): number =>
  countSetups(plan) * plan.runs + countRetestRuns(countAbilityCells(plan), plan.retestRuns ?? 0);

/** Gives a plan that has no budget for its retests the default one, or as much of it as fits within `mostRuns`. */
export const withRetests = <Plan extends ExperimentPlan>(plan: Plan, mostRuns: number): Plan => ({
  ...plan,
  retestRuns: plan.retestRuns ?? defaultRetestRuns(plan.runs, countAbilityCells(plan), mostRuns - countRuns(plan)),
});

/** Such as `hero.hp=200 enemies.boss.attack*0.8`. Each word is one that `--set` takes. */
export const nameOfSettings = (settings: readonly Setting[]): string =>
  settings.map(([path, value]) => (typeof value === "number" ? `${path}=${value}` : path + value)).join(" ");

export function variantsIn({ vs, sweeps, overrides }: ExperimentPlan): readonly Variant[] {
  // Results and rows name a cell's own rules `BASELINE`, so no comparison may pass for them.
  if (sweeps.length === 0)
    return vs.map((each) => (each.name === BASELINE ? { ...each, name: `vs ${BASELINE}` } : each));
  return gridOf(sweeps).map((point) => ({
    name: nameOfSettings(point),
    tuning: checkTuning(Object.fromEntries(point), "sweep", overrides?.level),
  }));
}

export const scopeOf = ({ modes, overrides, difficulties }: ExperimentPlan): Scope => ({
  modes: modes.map((mode) => overrides?.level ?? mode),
  difficulties,
});

/** Throws a `TuningError` if any set of rules that it would play contradicts itself. */
export function checkPlan<Plan extends ExperimentPlan>(plan: Plan): Plan {
  const { tunings, sweeps } = plan;
  const { modes, difficulties } = scopeOf(plan);
  checkTogether(tunings, "rules", modes, difficulties);
  for (const { name, tuning } of variantsIn(plan))
    checkTogether([...tunings, tuning], sweeps.length > 0 ? `sweep at ${name}` : name, modes, difficulties);
  return plan;
}
