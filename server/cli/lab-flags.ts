import { availableParallelism } from "node:os";
import { InvalidArgumentError, type Option } from "commander";
import type { RuleRange } from "../balance/rule-range.ts";
import { flag, NUMBER, wholeNumber } from "./flags.ts";

const MAX_WORKERS = 64;
const RANGE = new RegExp(String.raw`^([^=]+)=(${NUMBER})\.\.(${NUMBER})$`, "i");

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
export function parseRange(text: string): RuleRange {
  const [, path, low, high] = RANGE.exec(text) ?? [];
  if (path === undefined) throw new InvalidArgumentError("Give a path and a range, such as hero.hp=200..400.");
  return { path, low: Number(low), high: Number(high) };
}
