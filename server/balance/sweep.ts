import type { Level } from "../../shared/levels/level.ts";
import { MAX_SWEEPS } from "../../shared/protocol/lab-jobs.ts";
import { TuningError } from "../tuning/check.ts";
import { checkedRange, settingOf, stepThrough, type TypedRange } from "./rule-range.ts";

/** A rule, and the values at which it is played, as a tuning would give them. */
export interface Sweep {
  readonly path: string;
  readonly values: readonly (number | string)[];
}

export interface SweepRequest extends TypedRange {
  readonly steps: number;
}

export type Setting = readonly [path: string, value: number | string];

function sweepOf(request: SweepRequest, source: string, level?: Level): Sweep {
  const range = checkedRange(request, source, level);
  return { path: range.path, values: stepThrough(range, request.steps).map((amount) => settingOf(range, amount)) };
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
