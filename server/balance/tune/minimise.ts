import { Random } from "../../../shared/random.ts";
import type { Axis, Point } from "./axis.ts";

const RANDOM_STARTS = 40;
const STEPS_PER_AXIS = 100;
/** In whole ranges. The steps shrink evenly from the first length to the last. */
const [FIRST_STEP, LAST_STEP] = [0.4, 0.004];

/**
 * The point of least loss that a seeded random descent finds, from the best of `known` and of some random points.
 * Whole-number rules make the loss a staircase, so there is no gradient to follow.
 */
export function minimise(
  axes: readonly Axis[],
  known: readonly Point[],
  lossAt: (point: Point) => number,
  isAllowed: (point: Point) => boolean = () => true,
): Point {
  const random = new Random(known.length, "tune");
  let best = { point: axes.map(({ start }) => start), loss: Infinity };
  function consider(places: Point): void {
    const point = axes.map((axis, index) => axis.snap(places[index] ?? axis.start));
    const loss = lossAt(point);
    if (loss < best.loss && isAllowed(point)) best = { point, loss };
  }
  known.forEach(consider);
  for (let draw = 0; draw < RANDOM_STARTS; draw++) consider(axes.map(() => random.next()));
  const steps = STEPS_PER_AXIS * axes.length;
  for (let step = 0; step < steps; step++) {
    const length = FIRST_STEP * (LAST_STEP / FIRST_STEP) ** (step / steps);
    const moved = best.point.map((place) => (random.chance(2 / axes.length) ? random.normal(place, length) : place));
    consider(moved);
    // A rule that is not needed goes back to exactly the value that it had.
    const index = step % axes.length;
    if (random.chance(0.2)) consider(best.point.with(index, axes[index]?.start ?? 0));
  }
  return best.point;
}
