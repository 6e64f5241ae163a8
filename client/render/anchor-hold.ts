import type { Frame } from "../frame.ts";

/** Reports an anchor as held as soon as the player's own press is graded, a round trip before the view says so. */
export class AnchorHold {
  private pressed: { runKey: string; beat: number } | undefined;

  isHeld({
    runKey,
    events,
    heroId,
    tempo,
    view: { anchor },
  }: Pick<Frame, "runKey" | "events" | "heroId" | "tempo" | "view">): boolean {
    for (const event of events)
      if (event.type === "judge" && event.id === heroId && event.action === "anchor" && event.grade !== "miss")
        this.pressed = { runKey, beat: tempo.nearestBeat(event.t - event.errorMs) };
    if (!anchor) return false;
    return anchor.held || (this.pressed?.runKey === runKey && this.pressed.beat === tempo.beatOf(anchor.dueTick));
  }
}
