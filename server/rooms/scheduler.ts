/** A timer that nothing holds up fires within this time. */
const TIMER_SLACK_MS = 2;
/** A timer this late means a stall, during which input has queued up in the sockets. */
const LATE_MS = 10;
/** What queued up during a stall has been read this long after it. */
const BACKLOG_MS = 2000;
/** A stall this long is reported to the rooms. */
const STALL_MS = 1000;

export interface Scheduled {
  /** These two are called in this order, and must not throw. */
  readSockets(nowMs: number): void;
  wake(askedMs: number): void;
  /** Called after the process was held up for over a second, before any timer that fell due in the meantime. */
  onStall(): void;
}

/** Wakes every room of the process from one timer, on the monotonic clock. Rooms that are due together share a wake-up. */
export class Scheduler {
  private readonly dueMs = new Map<Scheduled, number>();
  private timer: NodeJS.Timeout | undefined;
  /** When the timer is due. While rooms are being woken it is in the past, so that none of them sets the timer. */
  private timerMs = Infinity;
  private stall = { lengthMs: 0, endMs: -Infinity };

  /** Wakes `room` at `atMs`, or sooner if it has already asked for that. */
  wakeBy(room: Scheduled, atMs: number): void {
    if (atMs >= (this.dueMs.get(room) ?? Infinity)) return;
    this.dueMs.set(room, atMs);
    if (atMs < this.timerMs && this.timerMs > performance.now()) this.setTimer(atMs);
  }

  remove(room: Scheduled): void {
    if (this.dueMs.delete(room) && this.dueMs.size === 0) this.setTimer(Infinity);
  }

  /** The length of the stall whose backlog is being read now, or about 0. Sockets can be read before any timer fires. */
  stalledMs(nowMs: number): number {
    const { lengthMs, endMs } = this.stall;
    return Math.max(nowMs - this.timerMs, nowMs - endMs < BACKLOG_MS ? lengthMs : 0);
  }

  /** Wakes the rooms that are overdue. No timer fires while Node is reading a long run of ready sockets. */
  wakeIfLate(): void {
    const lateMs = performance.now() - this.timerMs;
    if (lateMs > TIMER_SLACK_MS && lateMs < STALL_MS) this.wakeDue();
  }

  private setTimer(atMs: number): void {
    clearTimeout(this.timer);
    this.timerMs = atMs;
    // A timer counts whole ms from the start of the loop's turn, so it can fire up to one early.
    if (atMs < Infinity) this.timer = setTimeout(this.onTimer, Math.max(0, Math.ceil(atMs - performance.now()) + 1));
  }

  private readonly onTimer = (): void => {
    if (performance.now() - this.timerMs <= LATE_MS) return this.wakeDue();
    this.noteStall();
    setImmediate(() => {
      // No timer is set while the sockets are read, so none would show a stall in that time.
      this.noteStall();
      this.wakeDue();
    });
  };

  private noteStall(): void {
    const nowMs = performance.now();
    if (nowMs - this.timerMs <= STALL_MS) return;
    this.stall = { lengthMs: this.stalledMs(nowMs), endMs: nowMs };
    for (const room of this.dueMs.keys()) room.onStall();
  }

  private readonly wakeDue = (): void => {
    const { dueMs } = this;
    const nowMs = performance.now();
    const due: Scheduled[] = [];
    dueMs.forEach((atMs, room) => atMs <= nowMs && due.push(room));
    for (const room of due) room.readSockets(nowMs);
    for (const room of due) {
      const askedMs = dueMs.get(room);
      if (askedMs === undefined) continue;
      dueMs.set(room, Infinity);
      room.wake(askedMs);
    }
    this.setTimer(Math.min(...dueMs.values()));
  };
}

export const scheduler = new Scheduler();
