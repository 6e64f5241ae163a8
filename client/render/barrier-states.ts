import type { Frame } from "../frame.ts";

const OPENING_MS = 700;

/** Remembers the barriers that have just left the view, so that each can be seen to open. */
export class BarrierStates {
  private runKey: string | undefined;
  /** By x: the song time at which each was last closed. */
  private readonly closedMs = new Map<number, number>();

  /** The barriers to draw. `opened` runs from 0, which is closed, toward 1. */
  update({ runKey, view, pictureMs }: Pick<Frame, "runKey" | "view" | "pictureMs">): { x: number; opened: number }[] {
    if (runKey !== this.runKey) this.closedMs.clear();
    this.runKey = runKey;
    for (const x of view.terrain.features?.barriers ?? []) this.closedMs.set(x, pictureMs);
    for (const [x, ms] of this.closedMs) if (Math.abs(pictureMs - ms) >= OPENING_MS) this.closedMs.delete(x);
    return [...this.closedMs].map(([x, ms]) => ({ x, opened: Math.max(0, pictureMs - ms) / OPENING_MS }));
  }
}
