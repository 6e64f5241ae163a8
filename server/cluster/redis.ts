import { once } from "node:events";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { RedisError } from "./redis-error.ts";

const RETRY_MS = 500;
export const REDIS_TIMEOUT_MS = 2000;

/** Rejects with a `RedisError` if the first try fails. After that it reconnects for ever, and commands wait for it. */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
  // Colyseus leaves many commands unawaited, so none may be given up.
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
      if (isUp) log.warn({ cause: error.message }, "Redis is away");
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
    // After a stall of this process, an answer that is waiting is read first.
    const timer = setTimeout(() => setImmediate(reject, new RedisError("Redis does not answer")), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

class Presence extends RedisPresence {
  get isReady(): boolean {
    return this.pub.status === "ready" && this.sub.status === "ready";
  }

  /** Colyseus's own would wait for a Redis that is away. */
  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

/** Colyseus's presence and driver on one Redis, behind calls that fail quickly while it is away. */
export class RedisConnection {
  readonly presence: Presence;
  /** A link can go silent without closing. */
  private isSilent = false;

  constructor(readonly client: Redis) {
    this.presence = new Presence(client);
  }

  /** A new one for each call, because a driver answers every later query with the first one that failed. */
  get driver(): RedisDriver {
    return new RedisDriver(this.client);
  }

  get isUp(): boolean {
    return this.presence.isReady && !this.isSilent;
  }

  /** Rejects with a `RedisError`, at once if Redis is known to be away. */
  async call<Result>(work: () => Promise<Result>, ms = REDIS_TIMEOUT_MS): Promise<Result> {
    if (!this.isUp) throw new RedisError("Redis is away");
    return withTimeout(ms, work()).catch((error: Error) => Promise.reject(new RedisError(error.message)));
  }

  /** Resolves once Redis has answered, however long that takes. Meanwhile `isUp` tells whether it is overdue. */
  async ping(): Promise<void> {
    const answered = this.client.ping();
    await withTimeout(REDIS_TIMEOUT_MS, answered).catch(() => (this.isSilent = true));
    await answered;
    this.isSilent = false;
  }
}
