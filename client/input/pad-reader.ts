import type { Point } from "../../shared/protocol/view.ts";
import { padCode } from "./bindings.ts";
import { PadGate, type PadState } from "./pad-gate.ts";
import { AIM_TRAVEL, CENTRE, MOVE_TRAVEL, shapeStick } from "./stick.ts";

export type PadEvent =
  | { readonly type: "down" | "up"; readonly code: string; readonly localMs: number }
  | { readonly type: "move"; readonly to: Point; readonly localMs: number }
  /** The pad in use has been pulled out. */
  | { readonly type: "lost" };

/** A change can reach the page this long after its stamp. An older stamp is stale, and the poll gives the time. */
const STAMP_SLACK_MS = 50;

const longest = (sticks: readonly Point[]): Point =>
  sticks.reduce((a, b) => (Math.hypot(b.x, b.y) > Math.hypot(a.x, a.y) ? b : a), CENTRE);

/** Turns polled states into events. All connected pads act as one, so a pad that is pulled out lets go by itself. */
export class PadReader {
  /** The left stick and the right, as last read. */
  move: Point = CENTRE;
  aim: Point = CENTRE;
  /** The pad that was last pressed or tilted, which one that is only plugged in never is. */
  inUse: PadGate | undefined;
  private gates: PadGate[] = [];
  private down = new Set<string>();
  private readMs = 0;

  read(pads: readonly PadState[], nowMs: number): PadEvent[] {
    this.gates = pads.map((pad) => {
      const gate = this.gates.find((each) => each.isOf(pad)) ?? new PadGate(pad);
      gate.read(pad, nowMs);
      if (gate.isWorked) this.inUse = gate;
      return gate;
    });
    // A pad's timestamp is that of its latest change, which is nearer to the press than this poll is.
    const changedMs = this.inUse?.pad.timestamp ?? nowMs;
    const localMs = changedMs > this.readMs - STAMP_SLACK_MS && changedMs <= nowMs ? changedMs : nowMs;
    this.readMs = nowMs;
    if (!this.inUse || this.gates.includes(this.inUse)) return this.changes(localMs);
    this.inUse = undefined;
    return [...this.changes(nowMs), { type: "lost" }];
  }

  private changes(localMs: number): PadEvent[] {
    return [...this.readSticks(localMs), ...this.readButtons(localMs)];
  }

  private *readSticks(localMs: number): Iterable<PadEvent> {
    const before = this.move;
    this.aim = longest(this.gates.map(({ axes: [, , x = 0, y = 0] }) => shapeStick(x, y, AIM_TRAVEL)));
    this.move = longest(this.gates.map(({ axes: [x = 0, y = 0] }) => shapeStick(x, y, MOVE_TRAVEL)));
    if (this.move.x !== before.x || this.move.y !== before.y) yield { type: "move", to: this.move, localMs };
  }

  private *readButtons(localMs: number): Iterable<PadEvent> {
    const before = this.down;
    this.down = new Set(this.gates.flatMap((gate) => gate.down.map(padCode)));
    for (const code of before) if (!this.down.has(code)) yield { type: "up", code, localMs };
    for (const code of this.down) if (!before.has(code)) yield { type: "down", code, localMs };
  }
}
