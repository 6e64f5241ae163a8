import type { Point } from "../../../../shared/protocol/view.ts";
import { lengthOf } from "../../../../shared/space/geometry.ts";

/** Figures nearer each other than this make way, in px. */
const MIN_SPACING = 46;
/** None is drawn further than this from where it is, in px: about a body's radius, so that it still covers its own place. */
export const MOST_OFFSET = 24;
const SETTLE_MS = 110;
/** The most of the way to its new place that a figure goes in one frame. More would make a heap tremble. */
const LONGEST_STEP = 0.3;
/** The share of its offset that a figure keeps when nobody presses it. */
const KEPT = 0.9;
/** One that stands within this of straight in front of another, and this much nearer, hides its feet. In px. */
const SCREEN = { across: 20, from: 14, to: 46 };
const GOLDEN_ANGLE = 2.4;

export interface Member {
  readonly view: Point & { readonly id: number };
  /** From where it is to where it is drawn. */
  readonly aside: { x: number; y: number };
  areFeetHidden: boolean;
}

/** Chasers may stand in one place. This draws them a little apart, so that each can be seen, and changes no rule. */
export function spreadOut(members: readonly Member[], elapsedMs: number): void {
  const step = Math.min(LONGEST_STEP, 1 - Math.exp(-elapsedMs / SETTLE_MS));
  const xs = members.map(({ view, aside }) => view.x + aside.x);
  const ys = members.map(({ view, aside }) => view.y + aside.y);
  members.forEach((member, index) => {
    const { aside, view } = member;
    let [pushX, pushY, neighbours] = [0, 0, 0];
    member.areFeetHidden = false;
    for (let other = 0; other < members.length; other++) {
      const x = (xs[index] ?? 0) - (xs[other] ?? 0);
      const y = (ys[index] ?? 0) - (ys[other] ?? 0);
      if (other === index || Math.abs(x) >= MIN_SPACING || Math.abs(y) >= MIN_SPACING) continue;
      if (Math.abs(x) < SCREEN.across && -y > SCREEN.from && -y < SCREEN.to) member.areFeetHidden = true;
      const distance = lengthOf(x, y);
      const overlap = Math.max(0, MIN_SPACING - distance);
      // Two in the very same place part by their ids.
      pushX += overlap * (distance < 1 ? Math.cos(view.id * GOLDEN_ANGLE) : x / distance);
      pushY += overlap * (distance < 1 ? Math.sin(view.id * GOLDEN_ANGLE) : y / distance);
      neighbours++;
    }
    const give = 0.4 / Math.sqrt(neighbours || 1);
    const [wantedX, wantedY] = [aside.x * KEPT + pushX * give, aside.y * KEPT + pushY * give];
    const allowed = Math.min(1, MOST_OFFSET / (lengthOf(wantedX, wantedY) || 1));
    aside.x += (wantedX * allowed - aside.x) * step;
    aside.y += (wantedY * allowed - aside.y) * step;
  });
}
