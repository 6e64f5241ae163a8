import type * as Seen from "../../../shared/bot-api.d.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import type { Point, Rect } from "../../../shared/protocol/space.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { viewHalfHeight, viewHalfWidth } from "../../../shared/space/geometry.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";

/** Whole numbers are also the cheapest to write and read as JSON. Adding 0 turns −0, which JSON lacks, into 0. */
export const whole = (value: number): number => Math.round(value) + 0;

/** For the parts of a unit vector. */
export const hundredths = (value: number): number => whole(value * 100) / 100;

export const wholeRect = ({ left, right, top, bottom }: Rect): Seen.Rect => ({
  left: whole(left),
  right: whole(right),
  top: whole(top),
  bottom: whole(bottom),
});

/** One hero's screen at one tick: a rectangle of the camera's size, with the hero in its middle. */
export class Screen {
  readonly half: Point;

  constructor(
    readonly view: WorldView,
    readonly hero: HeroView,
    readonly tick: number,
    readonly rules: Rules,
  ) {
    this.half = { x: viewHalfWidth(rules), y: viewHalfHeight(rules) };
  }

  /** Whether any of a square that reaches so far round this point is on screen. */
  shows({ x, y, z = 0 }: Point & { readonly z?: number }, reach = 0): boolean {
    const { hero, half } = this;
    if (this.view.terrain.features && Math.abs(z - hero.floorZ) > 2 * half.y) return false;
    return Math.abs(x - hero.x) <= half.x + reach && Math.abs(y - hero.y) <= half.y + reach;
  }

  overlaps({ left, right, top, bottom }: Rect): boolean {
    const { hero, half } = this;
    return left <= hero.x + half.x && right >= hero.x - half.x && top <= hero.y + half.y && bottom >= hero.y - half.y;
  }

  rectsOf(rects: readonly Rect[]): Seen.Rect[] {
    return rects.filter((rect) => this.overlaps(rect)).map(wholeRect);
  }

  msUntil(tick: number): number {
    return whole(tickToMs(tick - this.tick));
  }
}
