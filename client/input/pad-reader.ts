import type { Point } from "../../shared/protocol/view.ts";
import { padCode } from "./bindings.ts";
import { AIM_TRAVEL, MOVE_TRAVEL, shapeStick } from "./stick.ts";

export type PadEvent =
  | { readonly type: "down" | "up"; readonly code: string; readonly localMs: number }
  | { readonly type: "move" | "aim"; readonly to: Point; readonly localMs: number };

export type PadState = Pick<Gamepad, "axes" | "buttons" | "timestamp">;

/** A trigger goes down past the first and up below the second, so that a trembling finger makes one press. */
const DOWN_AT = 0.3;
const UP_AT = 0.15;
/** A change can reach the page this long after its stamp. An older stamp is stale, and the poll gives the time. */
const STAMP_SLACK_MS = 50;

const longest = (sticks: readonly Point[]): Point =>
  sticks.reduce((a, b) => (Math.hypot(b.x, b.y) > Math.hypot(a.x, a.y) ? b : a), { x: 0, y: 0 });

/** Turns polled states into events. All connected pads act as one, so a pad that is pulled out lets go by itself. */
export class PadReader {
  private down = new Set<string>();
  private readonly sticks = { move: { x: 0, y: 0 }, aim: { x: 0, y: 0 } };
  private readMs = 0;

  read(pads: readonly PadState[], nowMs: number): PadEvent[] {
    // A pad's timestamp is that of its latest change, which is nearer to the press than this poll is.
    const changedMs = Math.max(...pads.map((pad) => pad.timestamp));
    const localMs = changedMs > this.readMs - STAMP_SLACK_MS && changedMs <= nowMs ? changedMs : nowMs;
    this.readMs = nowMs;
    return [...this.readSticks(pads, localMs), ...this.readButtons(pads, localMs)];
  }

  private *readSticks(pads: readonly PadState[], localMs: number): Iterable<PadEvent> {
    const sticks = {
      move: longest(pads.map(({ axes: [x = 0, y = 0] }) => shapeStick(x, y, MOVE_TRAVEL))),
      aim: longest(pads.map(({ axes: [, , x = 0, y = 0] }) => shapeStick(x, y, AIM_TRAVEL))),
    };
    for (const type of ["move", "aim"] as const) {
      const to = sticks[type];
      if (to.x !== this.sticks[type].x || to.y !== this.sticks[type].y) yield { type, to, localMs };
      this.sticks[type] = to;
    }
  }

  private *readButtons(pads: readonly PadState[], localMs: number): Iterable<PadEvent> {
    const before = this.down;
    this.down = new Set();
    for (const pad of pads) {
      for (const [index, { value }] of pad.buttons.entries()) {
        if (value > UP_AT && (value > DOWN_AT || before.has(padCode(index)))) this.down.add(padCode(index));
      }
    }
    for (const code of before) if (!this.down.has(code)) yield { type: "up", code, localMs };
    for (const code of this.down) if (!before.has(code)) yield { type: "down", code, localMs };
  }
}
