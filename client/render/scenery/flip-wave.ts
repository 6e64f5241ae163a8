import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Phase } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import type { Frame } from "../../frame.ts";

/**
 * The ring repaints the screen in the shorter of these times, which is under the two beats that can lie between flips.
 */
const FLIP_MS = 950;
const FLIP_BEATS = 1.9;
/** How far the ring has spread by then, in world px, beyond its distance from the camera. */
const FLIP_REACH = 790;

/** The ring that a flip spreads, from the ground under the lost anchor. */
export class FlipWave {
  x = 0;
  y = 0;
  /** From 0 to 1. At 1 there is no ring. */
  progress = 1;
  radius = 0;
  private startMs = -Infinity;
  private runKey: string | undefined;
  private phase: Phase | undefined;

  /** This reads the view and not events, so that a late joiner or a hidden tab sees no stale ring. */
  update(
    { runKey, view, pictureMs, tempo }: Pick<Frame, "runKey" | "view" | "pictureMs" | "tempo">,
    camera: Point,
    rise = 0,
  ): void {
    if (runKey !== this.runKey) this.startMs = -Infinity;
    else if (view.phase !== this.phase) this.startMs = tickToMs(view.flipTick);
    this.runKey = runKey;
    this.phase = view.phase;
    // The song jumps back a bar after a pause, while the view stands still.
    const nowMs = Math.max(pictureMs, tickToMs(view.tick));
    this.progress = Math.min(
      1,
      Math.max(0, nowMs - this.startMs) / Math.min(FLIP_MS, FLIP_BEATS * tempo.shortestBeatMs),
    );
    if (this.progress === 1)
      [this.x, this.y] = view.anchor ? [view.anchor.x, view.anchor.y - rise] : [camera.x, camera.y];
    // The ring covers the fight at once, and then sweeps the sky steadily.
    const spread = 0.2 * (1 - (1 - this.progress) ** 8) + 0.8 * this.progress ** 1.25;
    this.radius = spread * (FLIP_REACH + distanceBetween(this, camera));
  }
}
