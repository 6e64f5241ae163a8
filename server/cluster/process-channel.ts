import { requestFromIPC, subscribeIPC } from "@colyseus/core";
import { RefusedError, type Refusal } from "../../shared/protocol/party.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { RedisConnection } from "./redis.ts";
import { CHANNEL_PREFIX } from "./scripts.ts";

/** What one process may ask of another's directory. */
type Handlers = Pick<RoomDirectory, "admit" | "abandon">;
type Method = keyof Handlers;
type Answer<Name extends Method> = Awaited<ReturnType<Handlers[Name]>>;
type Reply<Name extends Method> = { readonly answer: Answer<Name> } | { readonly refusal: Refusal };

/** Colyseus's own time-out only cleans up. After a stall it would fire before a reply that has arrived is read. */
const CLEAN_UP_MS = 60_000;

/** Carries calls between processes, over Colyseus's IPC. */
export class ProcessChannel {
  private readonly answering = new Set<Promise<unknown>>();

  constructor(
    private readonly redis: RedisConnection,
    private readonly ownId: string,
    private readonly handlers: Handlers,
  ) {}

  listen(): Promise<void> {
    return subscribeIPC(this.redis.presence, CHANNEL_PREFIX + this.ownId, async (method, args) => {
      const answer = this.handle(method as Method, args);
      this.answering.add(answer);
      try {
        return { answer: await answer };
      } catch (error) {
        if (error instanceof RefusedError) return { refusal: error.refusal };
        throw error;
      } finally {
        this.answering.delete(answer);
      }
    });
  }

  /** Takes no more calls, which also makes this process unreachable, and resolves once it has answered those it has. */
  async close(): Promise<void> {
    await this.redis.presence.unsubscribe(CHANNEL_PREFIX + this.ownId);
    await Promise.allSettled(this.answering);
  }

  /** `id` may be this process's own. Rejects with its `RefusedError`, or with a `RedisError` if no answer came. */
  async send<Name extends Method>(
    id: string,
    method: Name,
    ...args: Parameters<Handlers[Name]>
  ): Promise<Answer<Name>> {
    if (id === this.ownId) return this.handle(method, args);
    const reply = await this.redis.call(() =>
      requestFromIPC<Reply<Name>>(this.redis.presence, CHANNEL_PREFIX + id, method, args, CLEAN_UP_MS),
    );
    if ("refusal" in reply) throw new RefusedError(reply.refusal);
    return reply.answer;
  }

  private handle<Name extends Method>(method: Name, args: unknown[]): Promise<Answer<Name>> {
    return Reflect.apply(this.handlers[method], undefined, args) as Promise<Answer<Name>>;
  }
}
