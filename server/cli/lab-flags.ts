import { availableParallelism } from "node:os";
import { InvalidArgumentError, type Option } from "commander";
import type { TypedRange } from "../balance/rule-range.ts";
import { flag, PLAIN_NUMBER, wholeNumber } from "./flags.ts";

const MAX_WORKERS = 64;

export const workersFlag = (): Option =>
  flag(
    "--workers <n>",
    "threads to play on, which never changes a result",
    wholeNumber(1, MAX_WORKERS),
    String(Math.min(MAX_WORKERS, availableParallelism())),
  );

/** Takes `0.6` or `60%`. */
export const rate =
  (min: number, max: number) =>
  (text: string): number => {
    const value = /^\d*\.?\d+%?$/.test(text) ? parseFloat(text) / (text.endsWith("%") ? 100 : 1) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a rate from ${min} to ${max}, or from ${min * 100}% to ${max * 100}%.`);
  };

/** The range is checked later, by `checkedRange`, because its rule may be one of a level file's. */
export function parseRange(text: string): TypedRange {
  const [, path, low, high] = /^([^=]+)=(.+?)\.\.(.+)$/.exec(text) ?? [];
  if (!path || !low || !high)
    throw new InvalidArgumentError("Give a path and a range, such as hero.hp=200..400 or hero.hp=x0.5..x2.");
  const endOf = (typed: string): number | string => (PLAIN_NUMBER.test(typed) ? Number(typed) : typed);
  return { path, low: endOf(low), high: endOf(high) };
}
