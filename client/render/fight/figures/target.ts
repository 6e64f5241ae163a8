import type { EnemyView } from "../../../../shared/protocol/view.ts";
import { NO_TINT } from "../batch.ts";

/** An enemy on the plane, and what it remembers of being hit. Its times are on the clock of effects. */
export abstract class Target {
  abstract readonly look: { readonly x: number; readonly chestY: number; readonly headY: number };
  seenMs = -Infinity;
  bornMs = -Infinity;
  struckMs = -Infinity;
  /** The way that the latest hit went: a unit vector. */
  pushX = 0;
  pushY = 0;
  protected flashMs = -Infinity;
  protected flashTint = NO_TINT;

  constructor(public view: EnemyView) {}

  get groundY(): number {
    return this.view.y;
  }

  flash(nowMs: number, tint = NO_TINT): void {
    this.flashMs = nowMs;
    this.flashTint = tint;
  }
}
