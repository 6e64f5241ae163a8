import { ABILITY_MODES } from "../../shared/protocol/lab.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import type { AnyBotSpec } from "../bots/spec.ts";
import { checkTuning } from "../tuning/check.ts";
import { checkTogether } from "../tuning/contradictions.ts";
import type { Tuning } from "../tuning/tuning.ts";
import type { RunOverrides } from "./run-choice.ts";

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
  /** A plan has this or `sweep`, never both. Either applies after `tunings`. */
  readonly vs?: Tuning | undefined;
  readonly sweep?: { readonly path: string; readonly values: readonly number[] } | undefined;
  /** In a mode with abilities, each cell also plays every seed with some forced and some banned. */
  readonly abilities?: boolean | undefined;
}

export const testsAbilities = (plan: ExperimentPlan, mode: Mode): boolean =>
  plan.abilities === true && ABILITY_MODES.includes(mode);

/** The most runs that a plan can play. */
export function countRuns(plan: ExperimentPlan): number {
  const { modes, difficulties, bots, runs, vs, sweep } = plan;
  const variants = 1 + (sweep?.values.length ?? (vs ? 1 : 0));
  const setups = modes.length * variants + modes.filter((mode) => testsAbilities(plan, mode)).length;
  return setups * difficulties.length * bots.length * runs;
}

/** The changes of rules that a plan compares with its own rules. Each is applied on top of them. */
export function changesOf({ vs, sweep, overrides }: ExperimentPlan): Tuning[] {
  if (sweep) return sweep.values.map((value) => checkTuning({ [sweep.path]: value }, "sweep", overrides?.level));
  return vs ? [vs] : [];
}

/** Throws a `TuningError` if any set of rules that it would play contradicts itself. */
export function checkPlan(plan: ExperimentPlan): ExperimentPlan {
  const { tunings, difficulties, sweep } = plan;
  const modes = plan.modes.map((mode) => plan.overrides?.level ?? mode);
  checkTogether(tunings, "rules", modes, difficulties);
  for (const change of changesOf(plan))
    checkTogether([...tunings, change], sweep ? "sweep" : "vs", modes, difficulties);
  return plan;
}
