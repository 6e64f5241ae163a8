/** A place in a `RoundRobin`'s queue. */
export interface Turn {
  /** Resolves once every turn that was taken before this one has ended. */
  readonly start: Promise<unknown>;
  /** It may be called before the start, by a member that has nothing more to do. */
  readonly end: () => void;
}

/** Puts concurrent tasks in an order that does not depend on timing, as long as each takes its next turn during its last. */
export class RoundRobin {
  private last: Promise<unknown> = Promise.resolve();

  take(): Turn {
    const start = this.last;
    let end = (): void => undefined;
    const ended = new Promise<void>((resolve) => (end = resolve));
    this.last = start.then(() => ended);
    return { start, end };
  }

  /** Ends `turn`, and gives its owner a new one at the back of the queue. */
  renew(turn: Turn): Turn {
    const next = this.take();
    turn.end();
    return next;
  }
}
