import { once } from "node:events";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { RedisError } from "./redis-error.ts";
import { defineScripts } from "./scripts.ts";

const RETRY_MS = 500;
export const REDIS_TIMEOUT_MS = 2000;

/**
 * Rejects with a `RedisError` if the first connection fails. After that the client reconnects for ever, and queues
 * commands while it is down.
 */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
  // Colyseus does not await many of its commands, so one that ran out of retries would be an unhandled rejection.
  const client = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS, disconnectTimeout: 200 });
  try {
    await once(client, "ready", { signal: AbortSignal.timeout(5 * REDIS_TIMEOUT_MS) });
  } catch (error) {
    client.on("error", () => undefined).disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new RedisError(`Cannot use Redis: ${code === "ABORT_ERR" ? "it does not answer" : message || code}`);
  }
  let isUp = true;
  return client
    .on("error", (error) => {
      if (isUp) log.warn({ cause: error.message }, "Redis is down");
      isUp = false;
    })
    .on("ready", () => {
      log.info("Redis is back");
      isUp = true;
    });
}

/** Rejects with a `RedisError` when `ms` have passed. */
export function withTimeout<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    // `setImmediate` lets a reply that arrived while this process was stalled be read before the timeout fires.
    const timer = setTimeout(() => setImmediate(reject, new RedisError("Redis does not answer")), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

class Presence extends RedisPresence {
  get isReady(): boolean {
    return this.pub.status === "ready" && this.sub.status === "ready";
  }

  /** Disconnects at once. Colyseus's own `shutdown` would wait for a Redis that is down. */
  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

/** Colyseus's presence and the cluster's scripts on one Redis client, with calls that fail fast while Redis is down. */
export class RedisConnection {
  readonly presence: Presence;
  /** True while a ping is overdue. A TCP connection can stop answering without closing. */
  private isSilent = false;

  constructor(readonly client: Redis) {
    this.presence = new Presence(client);
    defineScripts(client);
  }

  get isUp(): boolean {
    return this.presence.isReady && !this.isSilent;
  }

  /** Rejects with a `RedisError`, immediately if Redis is known to be down. */
  async call<Result>(work: () => Promise<Result>, ms = REDIS_TIMEOUT_MS): Promise<Result> {
    if (!this.isUp) throw new RedisError("Redis is down");
    return withTimeout(ms, work()).catch((error: Error) => Promise.reject(new RedisError(error.message)));
  }

  /** Resolves once Redis has answered, however long that takes. `isUp` is false while the answer is overdue. */
  async ping(): Promise<void> {
    const answered = this.client.ping();
    await withTimeout(REDIS_TIMEOUT_MS, answered).catch(() => (this.isSilent = true));
    await answered;
    this.isSilent = false;
  }
}
