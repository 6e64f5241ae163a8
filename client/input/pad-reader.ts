import type { Point } from "../../shared/protocol/view.ts";
import { padCode } from "./bindings.ts";
import { AIM_TRAVEL, CENTRE, MOVE_TRAVEL, shapeStick } from "./stick.ts";

export type PadEvent =
  | { readonly type: "down" | "up"; readonly code: string; readonly localMs: number }
  | { readonly type: "move"; readonly to: Point; readonly localMs: number };

export type PadState = Pick<Gamepad, "axes" | "buttons" | "mapping" | "timestamp">;

/** A trigger goes down past the first and up below the second, so that a trembling finger makes one press. */
const DOWN_AT = 0.3;
const UP_AT = 0.15;
/** A change can reach the page this long after its stamp. An older stamp is stale, and the poll gives the time. */
const STAMP_SLACK_MS = 50;

const longest = (sticks: readonly Point[]): Point =>
  sticks.reduce((a, b) => (Math.hypot(b.x, b.y) > Math.hypot(a.x, a.y) ? b : a), CENTRE);

/** Turns polled states into events. All connected pads act as one, so a pad that is pulled out lets go by itself. */
export class PadReader {
  /** The left stick and the right, as last read. */
  move: Point = CENTRE;
  aim: Point = CENTRE;
  private down = new Set<string>();
  private readMs = 0;

  read(pads: readonly PadState[], nowMs: number): PadEvent[] {
    // A pad's timestamp is that of its latest change, which is nearer to the press than this poll is.
    const changedMs = Math.max(...pads.map((pad) => pad.timestamp));
    const localMs = changedMs > this.readMs - STAMP_SLACK_MS && changedMs <= nowMs ? changedMs : nowMs;
    this.readMs = nowMs;
    return [...this.readSticks(pads, localMs), ...this.readButtons(pads, localMs)];
  }

  private *readSticks(pads: readonly PadState[], localMs: number): Iterable<PadEvent> {
    const before = this.move;
    // On a pad that the browser does not know, the next two axes may be triggers, which rest at one end.
    const known = pads.filter((pad) => pad.mapping === "standard");
    this.aim = longest(known.map(({ axes: [, , x = 0, y = 0] }) => shapeStick(x, y, AIM_TRAVEL)));
    this.move = longest(pads.map(({ axes: [x = 0, y = 0] }) => shapeStick(x, y, MOVE_TRAVEL)));
    if (this.move.x !== before.x || this.move.y !== before.y) yield { type: "move", to: this.move, localMs };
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
