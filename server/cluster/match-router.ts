import { requestFromIPC, subscribeIPC } from "@colyseus/core";
import { RefusedError, type Entry, type Refusal, type RoomListing } from "../../shared/protocol/party.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";
import type { Caller } from "../rooms/access.ts";
import { bestVacancy, listingsOf } from "../rooms/room-summary.ts";
import { normalizeCode } from "../rooms/codes.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import { serialQueue } from "../rooms/serial-queue.ts";
import { RedisError } from "./redis-error.ts";
import { REDIS_TIMEOUT_MS, type RedisConnection } from "./redis.ts";
import type { RegisteredRoom, RoomRegistry } from "./room-registry.ts";
import type { NodeRegistry } from "./node-registry.ts";

/**
 * How a client's socket reaches this process: by a name in the URL's path that the proxy routes, or at the process's
 * own address.
 */
export type SocketRoute = { readonly processId: string } | { readonly publicAddress: string };

type IpcMethod = "admit" | "match";
type IpcReply = { readonly admission: Admission } | { readonly refusal: Refusal };

/** Reading the registry takes time in proportion to the number of rooms, so the room list is cached for this long. */
const LIST_MS = 1000;
/** No further process is tried after this long, so that the answer comes before the client gives up. */
const SEARCH_MS = 1.5 * REDIS_TIMEOUT_MS;

const channelOf = (id: string): string => `anchor:process:${id}`;

/** Whether another process might accept an entry that was refused with this error. */
const isUnavailable = (error: unknown): boolean =>
  error instanceof RefusedError && ["unreachable", "serverFull", "serverStopping", "outdated"].includes(error.refusal);

function refuseIfRedisDown(error: unknown): never {
  throw error instanceof RedisError ? new RefusedError("unreachable") : error;
}

/**
 * Routes an entry (a request for a place in a room) to the process that can serve it. Without Redis it serves this
 * process's own rooms, and opens new ones.
 */
export class MatchRouter {
  /** The leader handles every quick match, one at a time, so that two players who ask at once get the same room. */
  private readonly inTurn = serialQueue();
  private listed: { readonly atMs: number; readonly summaries: Promise<RegisteredRoom[]> } | undefined;

  constructor(
    private readonly rooms: RoomDirectory,
    private readonly socketRoute: SocketRoute,
    private readonly redis: RedisConnection,
    private readonly nodes: NodeRegistry,
    private readonly registry: RoomRegistry,
  ) {}

  listen(): Promise<void> {
    return subscribeIPC(this.redis.presence, channelOf(this.nodes.ownId), async (method, args): Promise<IpcReply> => {
      try {
        return { admission: await this.run(method as IpcMethod, ...(args as [Entry, Caller])) };
      } catch (error) {
        if (error instanceof RefusedError) return { refusal: error.refusal };
        throw error;
      }
    });
  }

  /** Rejects with a `RefusedError`. */
  admit(entry: Entry, caller: Caller): Promise<Admission> {
    if ("code" in entry) return this.admitByCode(normalizeCode(entry.code), entry, caller).catch(refuseIfRedisDown);
    if (entry.way !== "quick") return this.admitNearest(entry, caller);
    return this.send(this.nodes.leader, "match", entry, caller).catch((error: unknown) => {
      if (!isUnavailable(error)) throw error;
      return this.admitNearest(entry, caller);
    });
  }

  async list(): Promise<RoomListing[]> {
    const atMs = performance.now();
    if (!this.listed || atMs - this.listed.atMs > LIST_MS) this.listed = { atMs, summaries: this.remoteRooms() };
    return listingsOf([...(await this.listed.summaries), ...this.rooms.summaries]);
  }

  private async admitByCode(code: string, entry: Entry, caller: Caller): Promise<Admission> {
    if (this.rooms.has(code)) return this.run("admit", entry, caller);
    const owner = await this.registry.ownerOf(code);
    if (owner && this.nodes.hasFailed(owner)) throw new RefusedError("roomFailed");
    if (owner) return this.send(owner, "admit", entry, caller);
    // A reconnecting client gives up on `wrongCode`, but retries on `unreachable`.
    if (!this.nodes.isSettled) throw new RefusedError("unreachable");
    throw new RefusedError((await this.registry.wasIssued(code)) ? "expired" : "wrongCode");
  }

  /**
   * Tries this process first, and then the others by load if it is full, is stopping or has another build than the
   * caller's page. Their load is a heartbeat old, so they may refuse too.
   */
  private async admitNearest(entry: Entry, caller: Caller): Promise<Admission> {
    const { ownId, hosts } = this.nodes;
    const askedMs = performance.now();
    let ownRefusal: unknown;
    for (const id of new Set([ownId, ...hosts])) {
      try {
        return await this.send(id, "admit", entry, caller);
      } catch (error) {
        if (!isUnavailable(error)) throw error;
        ownRefusal ??= error;
      }
      if (performance.now() - askedMs > SEARCH_MS) break;
    }
    throw ownRefusal;
  }

  private async run(method: IpcMethod, entry: Entry, caller: Caller): Promise<Admission> {
    if (method === "match") return this.match(entry, caller);
    const admission = await this.rooms.admit(entry, caller);
    return { ...admission, reservation: { ...admission.reservation, ...this.socketRoute } };
  }

  private match(entry: Entry, caller: Caller): Promise<Admission> {
    const { ownId } = this.nodes;
    const askedMs = performance.now();
    return this.inTurn(async () => {
      // Without this deadline, the queue would grow without limit behind a process that does not answer.
      if (performance.now() - askedMs > REDIS_TIMEOUT_MS / 2) throw new RefusedError("unreachable");
      const summaries = [
        ...(await this.remoteRooms()),
        ...this.rooms.summaries.map((summary) => ({ ...summary, owner: ownId })),
      ];
      return this.send(bestVacancy(summaries, entry)?.owner ?? this.nodes.hosts[0] ?? ownId, "admit", entry, caller);
    });
  }

  private async send(id: string, method: IpcMethod, entry: Entry, caller: Caller): Promise<Admission> {
    if (id === this.nodes.ownId) return this.run(method, entry, caller);
    const { redis } = this;
    // A dead process stays in the registry for a few heartbeats, but Redis knows at once that it has unsubscribed.
    const [, listeners] = await redis.call(() => redis.client.pubsub("NUMSUB", channelOf(id))).catch(refuseIfRedisDown);
    if (listeners === 0) throw new RefusedError("unreachable");
    // A `match` gets twice the time, because the leader forwards it to another process in turn.
    const ms = method === "match" ? 2 * REDIS_TIMEOUT_MS : REDIS_TIMEOUT_MS;
    const request = (): Promise<IpcReply> => requestFromIPC(redis.presence, channelOf(id), method, [entry, caller], ms);
    const reply = await redis.call(request, ms).catch(refuseIfRedisDown);
    if ("refusal" in reply) throw new RefusedError(reply.refusal);
    return reply.admission;
  }

  private async remoteRooms(): Promise<RegisteredRoom[]> {
    const summaries = await this.registry.remoteRooms().catch(() => []);
    return summaries.filter(({ owner }) => !this.nodes.hasFailed(owner));
  }
}
