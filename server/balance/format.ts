import type { Interval } from "../../shared/protocol/lab.ts";

type Format = (value: number) => string;

export const percent: Format = (rate) => `${(rate * 100).toFixed(1)}%`;

export const tenths: Format = (value) => value.toFixed(1);

const signed: Format = (value) => (Math.abs(value) < 0.05 ? "0.0" : `${value > 0 ? "+" : ""}${tenths(value)}`);

/** A difference between rates, in percentage points. */
export const points: Format = (delta) => signed(delta * 100);

export const whole: Format = (count) => Math.round(count).toLocaleString("en");

/** Formats an interval as "[55.1%, 63.7%]", and a missing one as an empty string. */
export const bracket = (interval: Interval | null, format: Format): string =>
  interval ? `[${interval.map(format).join(", ")}]` : "";

export const withInterval = (value: number, interval: Interval | null, format: Format): string =>
  `${format(value)} ${bracket(interval, format)}`.trim();
