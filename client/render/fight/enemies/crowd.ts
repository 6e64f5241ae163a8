import type { Point } from "../../../../shared/protocol/space.ts";
import { lengthOf } from "../../../../shared/space/geometry.ts";

/** Figures nearer each other than this are pushed apart, in px. */
const MIN_SPACING = 46;
/** No figure is drawn further than this from its true position, in px. It is about a body's radius. */
export const MOST_OFFSET = 24;
const SETTLE_MS = 110;
/** The largest share of the way to its new offset that a figure goes in one frame. More would make a heap tremble. */
const LONGEST_STEP = 0.3;
/** The share of its offset that a figure keeps when nobody presses it. */
const KEPT = 0.9;
/**
 * A figure hides the feet of another if it is within `across` of it, and between `from` and `to` nearer the viewer. In
 * px.
 */
const HIDES_FEET = { across: 20, from: 14, to: 46 };
const GOLDEN_ANGLE = 2.4;

export interface CrowdMember {
  readonly view: Point & { readonly id: number };
  /** From its true position to where it is drawn. */
  readonly offset: { x: number; y: number };
  areFeetHidden: boolean;
}

/**
 * The enemies of a crowd may stand in one place. This draws them a little apart, so that each can be seen. It changes
 * no rule.
 */
export function spreadOut(members: readonly CrowdMember[], elapsedMs: number): void {
  const step = Math.min(LONGEST_STEP, 1 - Math.exp(-elapsedMs / SETTLE_MS));
  const xs = members.map(({ view, offset }) => view.x + offset.x);
  const ys = members.map(({ view, offset }) => view.y + offset.y);
  members.forEach((member, index) => {
    const { offset, view } = member;
    let [pushX, pushY, neighbours] = [0, 0, 0];
    member.areFeetHidden = false;
    for (let other = 0; other < members.length; other++) {
      const x = (xs[index] ?? 0) - (xs[other] ?? 0);
      const y = (ys[index] ?? 0) - (ys[other] ?? 0);
      if (other === index || Math.abs(x) >= MIN_SPACING || Math.abs(y) >= MIN_SPACING) continue;
      if (Math.abs(x) < HIDES_FEET.across && -y > HIDES_FEET.from && -y < HIDES_FEET.to) member.areFeetHidden = true;
      const distance = lengthOf(x, y);
      const overlap = Math.max(0, MIN_SPACING - distance);
      // Two figures in the very same place part in directions given by their ids.
      pushX += overlap * (distance < 1 ? Math.cos(view.id * GOLDEN_ANGLE) : x / distance);
      pushY += overlap * (distance < 1 ? Math.sin(view.id * GOLDEN_ANGLE) : y / distance);
      neighbours++;
    }
    const give = 0.4 / Math.sqrt(neighbours || 1);
    const [wantedX, wantedY] = [offset.x * KEPT + pushX * give, offset.y * KEPT + pushY * give];
    const allowed = Math.min(1, MOST_OFFSET / (lengthOf(wantedX, wantedY) || 1));
    offset.x += (wantedX * allowed - offset.x) * step;
    offset.y += (wantedY * allowed - offset.y) * step;
  });
}
