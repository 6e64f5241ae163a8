import type { Point } from "../../shared/protocol/space.ts";
import { padCode } from "./bindings.ts";
import { PadFilter, type PadState } from "./pad-filter.ts";
import { AIM_DEAD_ZONES, CENTRE, MOVE_DEAD_ZONES, applyDeadZones } from "./stick.ts";

export type PadEvent =
  | { readonly type: "down" | "up"; readonly code: string; readonly localMs: number }
  | { readonly type: "move"; readonly to: Point; readonly localMs: number }
  /** The pad in use has been disconnected. */
  | { readonly type: "lost" };

/** A change can reach the page this long after its timestamp. For an older timestamp, the time of the poll is used. */
const STAMP_SLACK_MS = 50;

const longest = (sticks: readonly Point[]): Point =>
  sticks.reduce((a, b) => (Math.hypot(b.x, b.y) > Math.hypot(a.x, a.y) ? b : a), CENTRE);

/** Turns polled states into events. All connected pads act as one, so disconnecting a pad releases its buttons. */
export class PadReader {
  /** The left stick and the right, as last read. */
  move: Point = CENTRE;
  aim: Point = CENTRE;
  /** The pad that was last pressed or tilted. A pad that is merely plugged in is never in use. */
  inUse: PadFilter | undefined;
  private filters: PadFilter[] = [];
  private down = new Set<string>();
  private readMs = 0;

  read(pads: readonly PadState[], nowMs: number): PadEvent[] {
    this.filters = pads.map((pad) => {
      const filter = this.filters.find((each) => each.isOf(pad)) ?? new PadFilter(pad);
      filter.read(pad, nowMs);
      if (filter.hasNewInput) this.inUse = filter;
      return filter;
    });
    // A pad's timestamp is that of its latest change, which is nearer to the press than this poll is.
    const changedMs = this.inUse?.pad.timestamp ?? nowMs;
    const localMs = changedMs > this.readMs - STAMP_SLACK_MS && changedMs <= nowMs ? changedMs : nowMs;
    this.readMs = nowMs;
    if (!this.inUse || this.filters.includes(this.inUse)) return this.changes(localMs);
    this.inUse = undefined;
    return [...this.changes(nowMs), { type: "lost" }];
  }

  private changes(localMs: number): PadEvent[] {
    return [...this.readSticks(localMs), ...this.readButtons(localMs)];
  }

  private *readSticks(localMs: number): Iterable<PadEvent> {
    const before = this.move;
    this.aim = longest(this.filters.map(({ axes: [, , x = 0, y = 0] }) => applyDeadZones(x, y, AIM_DEAD_ZONES)));
    this.move = longest(this.filters.map(({ axes: [x = 0, y = 0] }) => applyDeadZones(x, y, MOVE_DEAD_ZONES)));
    if (this.move.x !== before.x || this.move.y !== before.y) yield { type: "move", to: this.move, localMs };
  }

  private *readButtons(localMs: number): Iterable<PadEvent> {
    const before = this.down;
    this.down = new Set(this.filters.flatMap((filter) => filter.down.map(padCode)));
    for (const code of before) if (!this.down.has(code)) yield { type: "up", code, localMs };
    for (const code of this.down) if (!before.has(code)) yield { type: "down", code, localMs };
  }
}
