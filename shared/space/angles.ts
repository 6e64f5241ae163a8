import type { Point } from "../protocol/space.ts";

/** The sine of an angle within a quarter turn of 0, by its series, which every engine adds up alike. */
function sineNearZero(turns: number): number {
  const angle = turns * 2 * Math.PI;
  let sum = 1;
  for (let power = 15; power > 1; power -= 2) sum = 1 - (sum * angle * angle) / (power * (power - 1));
  return angle * sum;
}

function sine(turns: number): number {
  const within = turns - Math.round(turns);
  return sineNearZero(Math.abs(within) <= 0.25 ? within : Math.sign(within) * 0.5 - within);
}

/** The unit vector at an angle given in whole turns, from +x toward +y. `Math.sin` may differ between engines. */
export const headingAt = (turns: number): Point => ({ x: sine(turns + 0.25), y: sine(turns) });

/** A vector, turned by so many whole turns. */
export function turned(x: number, y: number, turns: number): Point {
  const { x: cos, y: sin } = headingAt(turns);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
