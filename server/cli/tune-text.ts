import type { RunDescription } from "../../shared/protocol/lab.ts";
import { percent, points, whole, withInterval } from "../balance/format.ts";
import { shellWord } from "../balance/run-choice.ts";
import { mergeTunings, scopeOf } from "../balance/tune/merge-tunings.ts";
import type { Attempt, Target, TargetResult, TuneRequest, TuneResult } from "../balance/tune/tuner.ts";
import { formatBotSpec } from "../bots/spec.ts";
import { checkTuning } from "../tuning/check.ts";
import { formatTuning } from "../tuning/format.ts";
import { formatTable } from "./lab-output.ts";
import { formatRun } from "./run-flags.ts";

/** With this many runs over the square of the tolerance, luck alone fails a target less than once in 100 times. */
const RUNS_TO_CONFIRM = 2;

export const nameOf = ({ bot, difficulty }: Target): string => `${formatBotSpec(bot)} on ${difficulty}`;

const settingsOf = ({ values }: Attempt): string =>
  Object.entries(values)
    .map(([key, value]) => `${key}=${value}`)
    .join(" ");

const rateOf = ({ winRate }: TargetResult): string => withInterval(winRate.value, winRate.interval, percent);

/** One line of progress, with a win rate for each target in turn. */
export const describeAttempt = (attempt: Attempt): string =>
  `${settingsOf(attempt)} wins ${attempt.results.map(({ winRate }) => percent(winRate.value)).join(", ")} of ${whole(attempt.runs)} runs`;

function resultLines({ setup, tolerance }: TuneRequest, { results, runs, firstSeed }: TuneResult): string[] {
  const rows = results.map((result) => {
    const { target, winRate, met } = result;
    const verdict = met ? "met" : `off by ${points(winRate.value - target.winRate)} points`;
    return [`  ${nameOf(target)}`, `${percent(target.winRate)} ± ${percent(tolerance)}`, rateOf(result), verdict];
  });
  const party = setup.party > 1 ? `, in a party of ${setup.party}` : "";
  return [
    `${whole(runs)} runs of ${setup.mode} for each target${party}, on fresh seeds from ${firstSeed}:`,
    formatTable([["  Bot", "Target", "Wins", ""], ...rows], 4),
  ];
}

function adviceOn({ targets }: TuneRequest, { atLimit }: TuneResult): string {
  if (atLimit.length > 0) return `Widen the range of ${atLimit.join(" or ")}, or vary another rule.`;
  return targets.length > 1
    ? "The targets pull against each other. Vary a rule that matters more to one bot than to the others."
    : "Widen a range, or vary another rule.";
}

export function describeResult(request: TuneRequest, tuned: TuneResult, out: string): string {
  const table = resultLines(request, tuned);
  if (tuned.verdict === "reached")
    return [`Found ${settingsOf(tuned)}`, ...table, `Wrote ${shellWord(out)}.`].join("\n");
  const isOne = request.targets.length === 1;
  const runs = Math.max(2 * request.runs, Math.ceil(RUNS_TO_CONFIRM / request.tolerance ** 2));
  const [problem, advice] =
    tuned.verdict === "out-of-reach"
      ? [
          isOne ? "The target is out of reach" : "The targets cannot all be met: they are out of reach",
          adviceOn(request, tuned),
        ]
      : [
          `${isOne ? "The target was not" : "The targets were not all"} met`,
          `The miss is small enough to be luck, so try --runs ${runs}, or a wider --tolerance.`,
        ];
  return [
    `${problem} in these ranges.`,
    `The nearest is ${settingsOf(tuned)}`,
    ...table,
    `Nothing was written. ${advice}`,
  ].join("\n");
}

/** The file also holds the tunings that the search started from, so that it alone plays what was confirmed. */
export function tuningFile(request: TuneRequest, tuned: TuneResult, description: RunDescription): string {
  const { mode, level } = request.setup;
  const scoped = tuned.results.map(({ target, values }) => [scopeOf(mode, target.difficulty), values] as const);
  const found = checkTuning(Object.fromEntries(scoped), "tune", level);
  const heading = [`Tuned at ${formatRun(description)}: ${settingsOf(tuned)}`, ...resultLines(request, tuned)].join(
    "\n",
  );
  return formatTuning(mergeTunings([...request.tunings, found], level), heading, level);
}

/** The fields that describe one target are those of the first. */
export function resultJson({ tolerance }: TuneRequest, { results, ...tuned }: TuneResult): object {
  const targets = results.map(({ target, winRate, met, values }) => ({
    bot: formatBotSpec(target.bot),
    difficulty: target.difficulty,
    target: { winRate: target.winRate, tolerance },
    winRate: winRate.value,
    winRateInterval: winRate.interval,
    met,
    values,
  }));
  const { winRate, winRateInterval, target } = targets[0] ?? {};
  return { reached: tuned.verdict === "reached", ...tuned, winRate, winRateInterval, target, targets };
}
