import { basename } from "node:path";
import type { Command } from "commander";
import type { Level } from "../../shared/levels/level.ts";
import { DEFAULT_SWEEP_STEPS, MAX_COMPARISONS, MAX_SWEEP_STEPS } from "../../shared/protocol/lab-jobs.ts";
import { scopeOf, type ExperimentPlan, type Variant } from "../balance/plan.ts";
import type { TypedRange } from "../balance/rule-range.ts";
import { sweepsOf, type Sweep } from "../balance/sweep.ts";
import { isReadBy } from "../tuning/contradictions.ts";
import { whyIdle } from "../tuning/idle.ts";
import { loadTuning } from "../tuning/read.ts";
import { repeatedFlag, UsageError, wholeNumber } from "./flags.ts";
import { parseRange } from "./lab-flags.ts";
import { printOneLine } from "./one-line.ts";
import { needing } from "./usage.ts";

/** The values of the flags that `addVariantFlags` adds. */
export interface VariantFlags {
  readonly vs: readonly string[];
  readonly sweep: readonly TypedRange[];
  readonly steps: readonly number[];
}

export function addVariantFlags(command: Command): Command {
  const sweepHelp = "try a rule at evenly spaced values, on the same seeds; several make a grid";
  const stepsHelp = "how many values a sweep tries; give it once, or once for each --sweep";
  const steps = repeatedFlag("--steps <n>", stepsHelp, wholeNumber(2, MAX_SWEEP_STEPS));
  return command
    .addOption(repeatedFlag("--vs <file>", "compare with this tuning, on the same seeds; may be repeated", String))
    .addOption(repeatedFlag("--sweep <path=low..high>", sweepHelp, parseRange).conflicts("vs"))
    .addOption(needing(steps.default([], String(DEFAULT_SWEEP_STEPS)), "--sweep"));
}

/** Each file goes by its own name, or by its path where two have the same name. */
export async function comparedFiles({ vs }: VariantFlags, level: Level | undefined): Promise<Variant[]> {
  if (vs.length > MAX_COMPARISONS) throw new UsageError(`--vs: compare at most ${MAX_COMPARISONS} files at once`);
  const repeated = vs.find((path, index) => vs.indexOf(path) < index);
  if (repeated !== undefined) throw new UsageError(`--vs: ${repeated} is named twice`);
  const nameOf = (path: string): string =>
    vs.some((other) => other !== path && basename(other) === basename(path)) ? path : basename(path);
  return Promise.all(vs.map(async (path) => ({ name: nameOf(path), tuning: await loadTuning(path, level) })));
}

export function sweptRules({ sweep, steps }: VariantFlags, level: Level | undefined): Sweep[] {
  if (steps.length > 1 && steps.length !== sweep.length)
    throw new UsageError(`--steps is given ${steps.length} times: give it once, or once for each --sweep`);
  const requests = sweep.map((range, index) => ({ ...range, steps: steps[index] ?? steps[0] ?? DEFAULT_SWEEP_STEPS }));
  return sweepsOf(requests, "--sweep", level);
}

/** Says so before the runs, so that a long experiment on the wrong rule can be stopped. */
export function warnOfIdleVariants(plan: ExperimentPlan): void {
  const scope = scopeOf(plan);
  const warn = (subject: string, reason: string | undefined): void => {
    if (reason) printOneLine(`warning: ${subject} has no effect: ${reason}`);
  };
  for (const { name, tuning } of plan.vs) warn(`--vs ${name}`, whyIdle([...plan.tunings, tuning], scope).at(-1));
  for (const { path } of plan.sweeps) {
    if (!scope.modes.some((mode) => isReadBy(mode)(path)))
      warn(`--sweep ${path}`, `no run of ${plan.modes.join(" or ")} reads it`);
  }
}
