import { clamp } from "../../../shared/space/geometry.ts";
import { snap, type RuleRange } from "../rule-range.ts";

/** A place on each axis of the search, from 0 at the low end of its range to 1 at the high end. */
export type Point = readonly number[];

/** Below the width of its range, a value keeps this many digits, so that a wide range is not coarse at its low end. */
const SIGNIFICANT_DIGITS = 3;

/**
 * A range, on a logarithmic scale: doubling a rule matters about as much wherever it stands. So a win rate is close to
 * a logistic curve along it, even in a range such as 1..5000.
 */
export class Axis {
  /** The place of the value in force, or of the end of the range that is nearest to it. */
  readonly start: number;
  private readonly startValue: number;
  /** How far below the low end the scale's zero lies. */
  private readonly offset: number;

  constructor(
    private readonly range: RuleRange,
    inForce: number,
  ) {
    const { low, high } = range;
    this.startValue = clamp(inForce, low, high);
    this.offset = low > 0 ? low : (this.startValue - low) / 2 || high - low;
    this.start = this.placeOf(this.startValue);
  }

  /** A value that a designer can read, and that the rule admits. */
  valueAt(place: number): number {
    const { low, high, whole } = this.range;
    if (place === this.start) return this.startValue;
    if (place <= 0 || place >= 1) return place <= 0 ? low : high;
    const value = low + this.offset * Math.expm1(place * this.logOf(high));
    const isSmall = !whole && Math.abs(value) < high - low;
    return isSmall ? clamp(Number(value.toPrecision(SIGNIFICANT_DIGITS)), low, high) : snap(this.range, value);
  }

  /** The place of the value that would be played for `place`. */
  snap(place: number): number {
    return this.placeOf(this.valueAt(place));
  }

  private placeOf(value: number): number {
    return this.logOf(value) / this.logOf(this.range.high);
  }

  private logOf(value: number): number {
    return Math.log1p((value - this.range.low) / this.offset);
  }
}
