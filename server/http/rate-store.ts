import type { ClientRateLimitInfo, Store } from "express-rate-limit";
import { LRUCache } from "lru-cache";

/**
 * Counts requests in windows of the monotonic clock. The library's own store ends a window by the wall clock, so setting
 * that back by an hour would lock a busy address out for an hour.
 */
export class MonotonicStore implements Store {
  readonly localKeys = true;
  private readonly windows: LRUCache<string, { hits: number }>;

  constructor(windowMs: number) {
    this.windows = new LRUCache({ ttl: windowMs, ttlAutopurge: true, ttlResolution: 0 });
  }

  increment(key: string): ClientRateLimitInfo {
    let window = this.windows.get(key);
    if (!window) this.windows.set(key, (window = { hits: 0 }));
    // The library turns this date straight back into the seconds that are left, for its headers.
    return { totalHits: ++window.hits, resetTime: new Date(Date.now() + this.windows.getRemainingTTL(key)) };
  }

  decrement(key: string): void {
    const window = this.windows.get(key);
    if (window?.hits) window.hits--;
  }

  resetKey(key: string): void {
    this.windows.delete(key);
  }
}
