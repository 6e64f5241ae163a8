import { beatOf, nearestBeat } from "../../shared/time/ticks.ts";
import type { Frame } from "../frame.ts";

/** Knows that an anchor is held as soon as the player's own press is graded, a round trip before the view does. */
export class AnchorHold {
  private pressed: { runKey: string; beat: number } | undefined;

  isHeld({ runKey, events, heroId, view: { anchor } }: Pick<Frame, "runKey" | "events" | "heroId" | "view">): boolean {
    for (const event of events)
      if (event.type === "judge" && event.id === heroId && event.action === "anchor" && event.grade !== "miss")
        this.pressed = { runKey, beat: nearestBeat(event.t - event.errorMs) };
    if (!anchor) return false;
    return anchor.held || (this.pressed?.runKey === runKey && this.pressed.beat === beatOf(anchor.dueTick));
  }
}
