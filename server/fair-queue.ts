import { LRUCache } from "lru-cache";

/** The share of a thread's time that one address may use. */
export const ADDRESS_SHARE = 0.3;
/** A key that has been idle may use this much time at once before its share applies. */
const BURST_MS = 200;
/** A turn that took longer than this was probably stalled by something else, which its key should not pay for. */
const MOST_CHARGE_MS = 50;
/** Past this many keys, the one that has been idle longest starts afresh. */
const KEYS_REMEMBERED = 10_000;

interface FairQueueOptions {
  /** How many keys may have a turn at once. */
  readonly concurrency: number;
  /** The share of the time for which one key may have turns. */
  readonly share: number;
  /** Every turn is charged at least this much, for the work that it causes and that cannot be timed. */
  readonly leastChargeMs: number;
}

export interface Turn {
  /** Whether the key had to rest while this caller waited, so that its own share was a cause of the wait. */
  readonly isOverShare: boolean;
  /** Call this exactly once. By default the key is charged for the time since the turn began. */
  end(chargeMs?: number): void;
}

interface Lane {
  readonly waiting: ((end: Turn["end"]) => void)[];
  /** How many times the key has had to rest. */
  rests: number;
}

/**
 * Shares a thread among keys, such as clients' addresses. Keys take turns in a ring, one turn each at a time, and a key
 * that has used more than its share rests. Each turn begins in an iteration of the event loop of its own, so timers and
 * messages are handled between any two.
 */
export class FairQueue {
  /** The waiting callers of every key that is in the ring, has a turn or is resting. */
  private readonly lanes = new Map<string, Lane>();
  private readonly ring = new Set<string>();
  /** When each key may next have a turn. The further that is in the past, the more of its burst it has left. */
  private readonly dueMs = new LRUCache<string, number>({ max: KEYS_REMEMBERED });
  private running = 0;
  private isScheduled = false;

  constructor(private readonly options: FairQueueOptions) {}

  /** Resolves at the key's turn. A key's callers are served in order, unless one asks to go `first`. */
  take(key: string, place: "first" | "last" = "last"): Promise<Turn> {
    return new Promise((grant) => {
      const known = this.lanes.get(key);
      const lane = known ?? { waiting: [], rests: 0 };
      const { waiting, rests } = lane;
      waiting[place === "first" ? "unshift" : "push"]((end) => grant({ end, isOverShare: lane.rests > rests }));
      this.lanes.set(key, lane);
      if (!known) this.enterRing(key);
    });
  }

  /** Charges a key for work that was done outside its turns. */
  charge(key: string, ms: number): void {
    const { share } = this.options;
    const restedMs = performance.now() - BURST_MS / share;
    this.dueMs.set(key, Math.max(this.dueMs.get(key) ?? restedMs, restedMs) + Math.min(ms, MOST_CHARGE_MS) / share);
  }

  private enterRing(key: string): void {
    const lane = this.lanes.get(key);
    const restMs = (this.dueMs.get(key) ?? -Infinity) - performance.now();
    if (!lane?.waiting.length) {
      this.lanes.delete(key);
    } else if (restMs > 0) {
      lane.rests++;
      setTimeout(() => this.enterRing(key), restMs);
    } else {
      this.ring.add(key);
    }
    this.schedule();
  }

  private schedule(): void {
    if (this.isScheduled || this.ring.size === 0 || this.running >= this.options.concurrency) return;
    this.isScheduled = true;
    setImmediate(() => {
      this.isScheduled = false;
      const [key] = this.ring;
      if (key !== undefined) this.begin(key);
      this.schedule();
    });
  }

  private begin(key: string): void {
    const startMs = performance.now();
    this.ring.delete(key);
    this.running++;
    this.lanes.get(key)?.waiting.shift()?.((chargeMs = performance.now() - startMs) => {
      this.running--;
      this.charge(key, Math.max(chargeMs, this.options.leastChargeMs));
      this.enterRing(key);
    });
  }
}
