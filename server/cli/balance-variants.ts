import { basename } from "node:path";
import { InvalidArgumentError, type Command } from "commander";
import type { Level } from "../../shared/levels/level.ts";
import { DEFAULT_SWEEP_STEPS, MAX_COMPARISONS, MAX_SWEEP_STEPS } from "../../shared/protocol/lab.ts";
import { scopeOf, type ExperimentPlan, type Variant } from "../balance/plan.ts";
import { sweepsOf, type Sweep, type SweepRequest } from "../balance/sweep.ts";
import { isReadBy } from "../tuning/contradictions.ts";
import { whyIdle } from "../tuning/idle.ts";
import { loadTuning } from "../tuning/read.ts";
import { NUMBER, repeatedFlag, UsageError, wholeNumber } from "./flags.ts";
import { printOneLine } from "./one-line.ts";
import { needing } from "./usage.ts";

type Range = Omit<SweepRequest, "steps">;

/** The values of the flags that `addVariantFlags` adds. */
export interface VariantFlags {
  readonly vs: readonly string[];
  readonly sweep: readonly Range[];
  readonly steps: readonly number[];
}

const PLAIN_NUMBER = new RegExp(`^${NUMBER}$`, "i");

/** The path and any relative change are checked later, because the rule may be one of a level file's. */
function parseSweep(text: string): Range {
  const [, path, low, high] = /^([^=]+)=(.+?)\.\.(.+)$/.exec(text) ?? [];
  if (!path || !low || !high)
    throw new InvalidArgumentError("Give a path and a range, such as hero.hp=200..400 or hero.hp=x0.5..x2.");
  const endOf = (typed: string): number | string => (PLAIN_NUMBER.test(typed) ? Number(typed) : typed);
  return { path, low: endOf(low), high: endOf(high) };
}

export function addVariantFlags(command: Command): Command {
  const sweepHelp = "try a rule at evenly spaced values, on the same seeds; several make a grid";
  const stepsHelp = "how many values a sweep tries; give it once, or once for each --sweep";
  const steps = repeatedFlag("--steps <n>", stepsHelp, wholeNumber(2, MAX_SWEEP_STEPS));
  return command
    .addOption(repeatedFlag("--vs <file>", "compare with this tuning, on the same seeds; may be repeated", String))
    .addOption(repeatedFlag("--sweep <path=low..high>", sweepHelp, parseSweep).conflicts("vs"))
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
