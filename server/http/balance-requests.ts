import { z } from "zod";
import { DEFAULT_MODE, OFFERED_MODES } from "../../content/catalog.ts";
import { MAX_LATENCY_MS } from "../../shared/protocol/lab.ts";
import { ABILITY_MODES, MAX_RETEST_RUNS } from "../../shared/protocol/lab-abilities.ts";
import {
  DEFAULT_SWEEP_STEPS,
  MAX_COMPARISONS,
  MAX_JOB_RUNS,
  MAX_JOB_SETUPS,
  MAX_SWEEP_STEPS,
  MAX_SWEEPS,
} from "../../shared/protocol/lab-jobs.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import {
  checkPlan,
  countRuns,
  countSetups,
  nameOfSettings,
  testsAbilities,
  withRetests,
  type JobPlan,
} from "../balance/plan.ts";
import { sweepsOf } from "../balance/sweep.ts";
import { parseBotSpec } from "../bots/spec.ts";
import type { WatchedRun } from "../rooms/bot-room-controller.ts";
import { difficulty } from "../rooms/requests.ts";
import { checkTuning } from "../tuning/check.ts";
import { checkTogether } from "../tuning/contradictions.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";

/** Wraps a parser that throws a one-line error as a zod transform. */
const parsedBy =
  <Input, Output>(parse: (input: Input) => Output) =>
  (input: Input, context: z.RefinementCtx): Output => {
    try {
      return parse(input);
    } catch (error) {
      context.addIssue({ code: "custom", message: (error as Error).message });
      return z.NEVER;
    }
  };

const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).min(1).max(MAX_JOB_SETUPS);
const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];
const botName = z.string().max(64);
const tuning = z.unknown().transform(parsedBy((data) => checkTuning(data, "rules")));

/** One item may be given without a list round it. Each is checked in its own place, so that an error's path is as sent. */
const oneOrMore = <Item extends z.ZodType>(item: Item, most: number) =>
  z.unknown().transform((given, context): z.output<Item>[] => {
    const schema = Array.isArray(given) ? z.array(item).max(most) : item.transform((only) => [only]);
    const { data, error } = schema.safeParse(given);
    for (const { path, message } of error?.issues ?? []) context.addIssue({ code: "custom", path, message });
    return data ?? z.NEVER;
  });

const sweepEnd = z.union([z.number(), z.string().max(40)], "Give a number, or a relative change such as *0.5");
const sweep = z.strictObject({
  path: z.string().max(200),
  low: sweepEnd,
  high: sweepEnd,
  steps: z.int().min(2).max(MAX_SWEEP_STEPS).default(DEFAULT_SWEEP_STEPS),
});

/** A tuning may give itself a name, as a tuning file may. */
const comparedTuning = z
  .preprocess((given) => given ?? {}, z.looseObject({ name: z.string().trim().min(1).max(80).optional() }))
  .transform(parsedBy(({ name, ...rules }) => ({ name, tuning: checkTuning(rules, "rules") })));

/** A tuning without a name goes by its place in the list and its first two rules. */
function nameOf(tuning: Tuning, index: number): string {
  const settings = Object.entries(flattenRules<number | string>(tuning));
  return `${index + 1}: ${nameOfSettings(settings.slice(0, 2))}${settings.length > 2 ? " …" : ""}`.trim();
}

const comparisons = oneOrMore(comparedTuning, MAX_COMPARISONS)
  .transform((all) => all.map(({ name, tuning }, index) => ({ name: name ?? nameOf(tuning, index), tuning })))
  .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, "Two tunings have the same name");

const runFields = {
  party: z.int().min(1).max(MAX_HEROES).default(1),
  latencyMs: z.int().min(0).max(MAX_LATENCY_MS).default(0),
  seed: z.uint32().default(1),
  tuning: tuning.default({}),
};

const jobRequest = z.strictObject({
  ...runFields,
  modes: listOf(z.enum(OFFERED_MODES)).transform(distinct).default([DEFAULT_MODE]),
  difficulties: listOf(difficulty).transform(distinct).default(["normal"]),
  bots: listOf(botName)
    .default(["average"])
    .transform(parsedBy((names) => distinct(names).map(parseBotSpec))),
  runs: z.int().min(1).max(MAX_JOB_RUNS).default(200),
  error: z.number().min(0.002).max(0.5).optional(),
  vs: comparisons.default([]),
  sweep: oneOrMore(sweep, MAX_SWEEPS)
    .transform(parsedBy((requests) => sweepsOf(requests, "range")))
    .default([]),
  abilities: z.boolean().default(true),
  retestRuns: z.int().min(0).max(MAX_RETEST_RUNS).optional(),
});

const watchRequest = z.strictObject({
  ...runFields,
  mode: z.enum(OFFERED_MODES).default(DEFAULT_MODE),
  difficulty: difficulty.default("normal"),
  bot: botName.default("average").transform(parsedBy(parseBotSpec)),
});

/** The request's tuning applies after the server's own. Throws a `ZodError`. */
export function planFrom(body: unknown, serverTunings: readonly Tuning[]): JobPlan {
  return jobRequest
    .transform(({ tuning, sweep: sweeps, ...rest }): JobPlan => ({
      ...rest,
      sweeps,
      tunings: [...serverTunings, tuning],
    }))
    .refine((plan) => plan.vs.length === 0 || plan.sweeps.length === 0, "A job takes vs or sweep, not both")
    .refine(
      (plan) => !plan.retestRuns || plan.modes.some((mode) => testsAbilities(plan, mode)),
      `retestRuns needs abilities, and one of the modes ${ABILITY_MODES.join(", ")}`,
    )
    .transform((plan) => withRetests(plan, MAX_JOB_RUNS))
    .refine((plan) => countRuns(plan) <= MAX_JOB_RUNS, `A job is at most ${MAX_JOB_RUNS} runs in all`)
    .refine(
      (plan) => countSetups(plan) <= MAX_JOB_SETUPS,
      `A job's cells, times its sets of rules, are at most ${MAX_JOB_SETUPS}`,
    )
    .transform(parsedBy(checkPlan))
    .parse(body);
}

/**
 * The request carries every tuned rule of the result that it came from, so the server's own tunings are not applied.
 * Throws a `ZodError`.
 */
export function watchedRunFrom(body: unknown): WatchedRun {
  const withRules = ({ tuning, ...run }: z.infer<typeof watchRequest>): WatchedRun => {
    checkTogether([tuning], "rules", [run.mode], [run.difficulty]);
    return { ...run, rules: rulesFor(run.mode, run.difficulty, [tuning]) };
  };
  return watchRequest.transform(parsedBy(withRules)).parse(body);
}
