import { MOVE_DEAD_ZONES } from "./stick.ts";

export type PadState = Pick<Gamepad, "id" | "index" | "axes" | "buttons" | "mapping" | "timestamp">;

/** A trigger counts as down above `DOWN_AT` and as up below `UP_AT`, so that a trembling finger makes one press. */
const DOWN_AT = 0.3;
const UP_AT = 0.15;
/** This is longer than a pedal takes to pass its middle, or a device to report where its axes really are. */
const SETTLE_MS = 250;

/**
 * Filters one pad's state down to deliberate input. Pedals, throttles and switches rest at one end, so an axis counts
 * only once it has rested at its centre, and a button only once it has been up.
 */
export class PadFilter {
  /** The left stick's two axes and the right's. One that does not count yet reads 0. */
  axes: readonly number[] = [];
  /** The numbers of the buttons that are down. */
  down: readonly number[] = [];
  /** Whether the last reading had a new press, or a stick that moved outside its dead zone. */
  hasNewInput = false;
  private readonly centredSinceMs = new Map<number, number>();
  private readonly sticks = new Set<number>();
  private readonly released = new Set<number>();

  constructor(public pad: PadState) {}

  isOf({ id, index }: PadState): boolean {
    return id === this.pad.id && index === this.pad.index;
  }

  read(pad: PadState, nowMs: number): void {
    const { axes, down } = this;
    this.pad = pad;
    this.readAxes(nowMs);
    this.readButtons();
    this.hasNewInput =
      this.down.some((button) => !down.includes(button)) ||
      this.axes.some((value, axis) => value !== axes[axis] && Math.abs(value) > MOVE_DEAD_ZONES.dead);
  }

  private readAxes(nowMs: number): void {
    // On a device that the browser does not know, the axes after the first two may be anything.
    const [count, settleMs] = this.pad.mapping === "standard" ? [4, 0] : [2, SETTLE_MS];
    this.axes = this.pad.axes.slice(0, count).map((value, axis) => {
      if (Math.abs(value) > MOVE_DEAD_ZONES.dead) this.centredSinceMs.delete(axis);
      else if (!this.centredSinceMs.has(axis)) this.centredSinceMs.set(axis, nowMs);
      if (nowMs - (this.centredSinceMs.get(axis) ?? Infinity) >= settleMs) this.sticks.add(axis);
      return this.sticks.has(axis) ? value : 0;
    });
  }

  private readButtons(): void {
    this.down = this.pad.buttons.flatMap(({ value }, button) => {
      if (value <= UP_AT) this.released.add(button);
      const isDown = value > (this.down.includes(button) ? UP_AT : DOWN_AT);
      return isDown && this.released.has(button) ? [button] : [];
    });
  }
}
