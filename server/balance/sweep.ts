import type { Level } from "../../shared/levels/level.ts";
import { MAX_SWEEPS } from "../../shared/protocol/lab.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { formatChange, parseChange, type RelativeChange } from "../../shared/rules/relative.ts";
import { checkTuning, TuningError } from "../tuning/check.ts";
import { ruleAt } from "../tuning/shape.ts";
import { checkedRange, stepThrough } from "./rule-range.ts";

/** A rule, and the values at which it is played, as a tuning would give them. */
export interface Sweep {
  readonly path: string;
  readonly values: readonly (number | string)[];
}

/** Both ends are numbers, or both are relative changes such as `*0.5`, which apply to each cell's own value. */
export interface SweepRequest {
  readonly path: string;
  readonly low: number | string;
  readonly high: number | string;
  readonly steps: number;
}

export type Setting = readonly [path: string, value: number | string];

/** A relative change as a factor or as a signed offset, so that values can be spaced between two of them. */
function amountOf({ operator, operand }: RelativeChange): { readonly isFactor: boolean; readonly amount: number } {
  const amount = { "*": operand, "/": 1 / operand, "+=": operand, "-=": -operand }[operator];
  return { isFactor: operator === "*" || operator === "/", amount };
}

function sweepOf({ path: typed, low, high, steps }: SweepRequest, source: string, level?: Level): Sweep {
  const checked = (end: number | string): Setting =>
    Object.entries(flattenRules<number | string>(checkTuning({ [typed]: end }, source, level)))[0] ?? [typed, end];
  const [[path, from], [, to]] = [checked(low), checked(high)];
  if (typeof from === "number" && typeof to === "number")
    return { path, values: stepThrough(checkedRange({ path, low: from, high: to }, source, level), steps) };

  if (/^(modes|difficulties)\./.test(path)) throw new TuningError(`${source}: name the rule without a scope`);
  const rule = ruleAt(path, level);
  const [first, last] = [from, to].map((end) => {
    const change = rule && typeof end === "string" ? parseChange(end, rule) : undefined;
    return change && amountOf(change);
  });
  if (!first || first.isFactor !== last?.isFactor)
    throw new TuningError(`${source}: the ends of ${path} must be two numbers, two factors or two offsets`);
  if (first.amount >= last.amount) throw new TuningError(`${source}: the range of ${path} must run from low to high`);
  const range = { path, low: first.amount, high: last.amount, whole: !first.isFactor && rule?.whole };
  const operatorOf = (amount: number): RelativeChange["operator"] => (first.isFactor ? "*" : amount < 0 ? "-=" : "+=");
  const inner = stepThrough(range, steps).slice(1, -1);
  const changes = inner.map((amount) => formatChange({ operator: operatorOf(amount), operand: Math.abs(amount) }));
  return { path, values: [from, ...changes, to] };
}

/** Throws a `TuningError`, in which `source` names the requests. */
export function sweepsOf(requests: readonly SweepRequest[], source: string, level?: Level): Sweep[] {
  if (requests.length > MAX_SWEEPS) throw new TuningError(`${source}: a grid has at most ${MAX_SWEEPS} rules`);
  const sweeps = requests.map((request) => sweepOf(request, source, level));
  const repeated = sweeps.find(({ path }, index) => sweeps.findIndex((other) => other.path === path) < index);
  if (repeated) throw new TuningError(`${source}: ${repeated.path} is swept twice`);
  return sweeps;
}

/** Every combination of the sweeps' values. The last sweep's value changes fastest. */
export const gridOf = (sweeps: readonly Sweep[]): Setting[][] =>
  sweeps.reduce<Setting[][]>(
    (points, { path, values }) =>
      points.flatMap((point) => values.map((value): Setting[] => [...point, [path, value]])),
    [[]],
  );
