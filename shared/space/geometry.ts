import type { Point } from "../protocol/space.ts";
import type { Rules } from "../rules/rules.ts";

export type Mutable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

/** `high` wins over `low`. Comparisons are several times as quick as `Math.min` and `Math.max`. */
export function clamp(value: number, low: number, high: number): number {
  const raised = value <= low ? low : value;
  return raised > high ? high : raised;
}

/** A square root is exact in every engine, which `Math.hypot` is not. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Whether a vector of this length gives a direction. Zero, NaN and Infinity do not. */
export const isDirection = (length: number): boolean => length >= 1e-6 && length < Infinity;

/** It meets points of every shape, so V8 looks each field up anew. Code that runs on every tick uses `lengthOf`. */
export const distanceBetween = (a: Point, b: Point): number => lengthOf(a.x - b.x, a.y - b.y);

export function nearestTo<Candidate extends Point>(
  point: Point,
  candidates: readonly Candidate[],
  accepts: (candidate: Candidate) => boolean,
): Candidate | undefined {
  if (candidates.length === 0) return undefined;
  const { x, y } = point;
  let nearest: Candidate | undefined;
  let least = Infinity;
  for (const candidate of candidates) {
    const distance = lengthOf(x - candidate.x, y - candidate.y);
    if (distance < least && accepts(candidate)) {
      nearest = candidate;
      least = distance;
    }
  }
  return nearest;
}

/** How far the follow camera sees to each side of its hero. */
export const viewHalfWidth = ({ camera }: Rules): number => camera.width / camera.zoom / 2;

export const viewHalfHeight = ({ camera }: Rules): number => camera.height / camera.zoom / 2;

export const isOnScreen = (point: Point, viewer: Point, rules: Rules): boolean =>
  Math.abs(point.x - viewer.x) <= viewHalfWidth(rules) && Math.abs(point.y - viewer.y) <= viewHalfHeight(rules);

/** Height at `progress` (0 to 1) through a jump that peaks at `height`. */
export const arcHeight = (progress: number, height: number): number =>
  progress <= 0 || progress >= 1 ? 0 : 4 * height * progress * (1 - progress);
