import type { Point, Rect } from "../../shared/protocol/space.ts";

/**
 * The cost of a px across the direction of travel, relative to a px along it. Menus are laid out in rows, so Left and
 * Right stay in a row, and Up and Down skip none.
 */
const CROSS_AXIS_COST = { horizontal: 5, vertical: 0.15 };

type Span = readonly [start: number, end: number];

/** A box's extent along a heading, growing the way that it points, and its extent across it. */
function spans(box: Rect, heading: Point): readonly [along: Span, across: Span] {
  const wide: Span = heading.x < 0 ? [-box.right, -box.left] : [box.left, box.right];
  const tall: Span = heading.y < 0 ? [-box.bottom, -box.top] : [box.top, box.bottom];
  return heading.x === 0 ? [tall, wide] : [wide, tall];
}

const middle = ([start, end]: Span): number => (start + end) / 2;
const gap = (a: Span, b: Span): number => Math.max(0, a[0] - b[1], b[0] - a[1]);

/** The index of the box that focus should move to, going from `from` along an axis. Undefined at the edge. */
export function nextBox(from: Rect, boxes: readonly Rect[], heading: Point): number | undefined {
  const [ownAlong, ownAcross] = spans(from, heading);
  const costs = boxes.map((box) => {
    const [along, across] = spans(box, heading);
    if (middle(along) <= ownAlong[1] || along[0] < middle(ownAlong)) return Infinity;
    const crossAxisCost = heading.x === 0 ? CROSS_AXIS_COST.vertical : CROSS_AXIS_COST.horizontal;
    const offCentre = Math.abs(middle(across) - middle(ownAcross)) / 1000;
    return gap(along, ownAlong) + crossAxisCost * gap(across, ownAcross) + offCentre;
  });
  const least = Math.min(...costs);
  return least === Infinity ? undefined : costs.indexOf(least);
}
