import { RefusedError, type Entry, type Refusal } from "../../shared/protocol/party.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";
import type { Caller } from "../rooms/access.ts";
import { hashOfToken, normalizeCode } from "../rooms/codes.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import type { RoomPage, RoomQuery } from "../rooms/room-list.ts";
import type { NodeRegistry } from "./node-registry.ts";
import { ProcessChannel } from "./process-channel.ts";
import { RedisError } from "./redis-error.ts";
import type { RedisConnection } from "./redis.ts";
import type { RoomRegistry } from "./room-registry.ts";

/**
 * How a client's socket reaches this process: by a name in the URL's path that the proxy routes, or at the process's
 * own address.
 */
export type SocketRoute = { readonly processId: string } | { readonly publicAddress: string };

/** Gives the next process to ask, or undefined if there is none. */
type Candidates = (tried: ReadonlySet<string>) => Promise<string | undefined>;

/** A search waits in vain for at most this many processes, so that the answer comes before the client gives up. */
const MAX_SILENT = 2;
/** The refusals of a process that cannot take a room, when another process might. */
const NO_ROOM: readonly Refusal[] = ["serverFull", "serverStopping", "outdated"];
const NO_VACANCY: readonly Refusal[] = ["full", ...NO_ROOM];

const isRefusal = (error: unknown, refusals: readonly Refusal[]): boolean =>
  error instanceof RefusedError && refusals.includes(error.refusal);

/** Whether a process gave no answer, or one of these refusals. */
const isSilenceOr = (error: unknown, refusals: readonly Refusal[]): boolean =>
  error instanceof RedisError || isRefusal(error, refusals);

/** `first`, and then the rest. */
const startingWith =
  (first: string | undefined, rest: Candidates): Candidates =>
  async (tried) =>
    first !== undefined && !tried.has(first) ? first : rest(tried);

/**
 * Routes an entry (a request for a place in a room) to the process that can serve it. Redis only says whom to ask: each
 * process answers from its own rooms and the database. Without Redis it serves this process's rooms, and opens new ones.
 */
export class MatchRouter {
  private readonly channel: ProcessChannel;
  private readonly hosts: Candidates = (tried) => this.nodes.nextHost(tried);

  constructor(
    private readonly rooms: Pick<RoomDirectory, "admit" | "abandon" | "has" | "list">,
    socketRoute: SocketRoute,
    redis: RedisConnection,
    private readonly nodes: NodeRegistry,
    private readonly registry: RoomRegistry,
  ) {
    this.channel = new ProcessChannel(redis, nodes.ownId, {
      async admit(entry, caller) {
        const admission = await rooms.admit(entry, caller);
        return { ...admission, reservation: { ...admission.reservation, ...socketRoute } };
      },
      abandon: (code) => rooms.abandon(code),
    });
  }

  listen(): Promise<void> {
    return this.channel.listen();
  }

  close(): Promise<void> {
    return this.channel.close();
  }

  /** Rejects with a `RefusedError`. */
  async admit(entry: Entry, caller: Caller): Promise<Admission> {
    try {
      if ("code" in entry) return await this.admitByCode(normalizeCode(entry.code), entry, caller);
      return await (entry.way === "quick" ? this.match(entry, caller) : this.admitNearest(entry, caller));
    } catch (error) {
      throw error instanceof RedisError ? new RefusedError("unreachable") : error;
    }
  }

  /** Closes a live room in any process. Resolves to false if none that can be reached has it. */
  async abandon(code: string): Promise<boolean> {
    if (await this.rooms.abandon(code)) return true;
    const owner = await this.registry.ownerOf(normalizeCode(code)).catch(() => undefined);
    return owner?.isReachable === true && this.channel.send(owner.id, "abandon", code).catch(() => false);
  }

  list(query: RoomQuery): Promise<RoomPage> {
    return this.registry.page(query).catch(() => this.rooms.list(query));
  }

  /** If the room's owner cannot be asked or has given it up, a directory restores it, once no lease holds it. */
  private async admitByCode(code: string, entry: Entry, caller: Caller): Promise<Admission> {
    if (this.rooms.has(code)) return this.channel.send(this.nodes.ownId, "admit", entry, caller);
    const owner = await this.registry.ownerOf(code).catch(() => undefined);
    const isAsked = owner?.isReachable === true && owner.id !== this.nodes.ownId;
    try {
      if (isAsked) return await this.channel.send(owner.id, "admit", entry, caller);
    } catch (error) {
      if (!isSilenceOr(error, ["serverFull", "serverStopping"])) throw error;
    }
    try {
      return await this.admitNearest(entry, caller);
    } catch (error) {
      if (!isRefusal(error, ["wrongCode"]) || this.rooms.has(code)) throw error;
      // The room may be one that the database does not have. A reconnecting client retries only on `unreachable`.
      if (owner || !this.nodes.isSettled) throw new RefusedError("unreachable");
      const isGone = (await this.registry.wasIssued(code)) && !(await this.registry.ownerOf(code));
      throw isGone ? new RefusedError("expired") : error;
    }
  }

  /** Tries this process first, and then the others by load. */
  private admitNearest(entry: Entry, caller: Caller): Promise<Admission> {
    return this.search(startingWith(this.nodes.ownId, this.hosts), NO_ROOM, entry, caller);
  }

  /**
   * Redis may be out of date, so a room is opened only once every process that posted a vacancy has denied having one.
   * A repeated request goes first to the process that has already seated it.
   */
  private async match(entry: Entry, caller: Caller): Promise<Admission> {
    const { nodes, registry } = this;
    const { entryId } = entry;
    const seated = entryId ? await registry.ownerOf(hashOfToken(entryId)).catch(() => undefined) : undefined;
    const posted = startingWith(seated?.isReachable ? seated.id : undefined, (tried) => nodes.nextWithVacancy(tried));
    try {
      return await this.search(posted, NO_VACANCY, entry, { ...caller, vacancyOnly: true });
    } catch (error) {
      if (!isRefusal(error, NO_VACANCY)) throw error;
      return this.search(startingWith(await nodes.matchHost(), this.hosts), NO_ROOM, entry, caller);
    }
  }

  /**
   * Asks the candidates in turn, and then this process if it was not among them, for as long as each is silent or gives
   * one of `passes`. If they all do, it rejects with the first refusal.
   */
  private async search(next: Candidates, passes: readonly Refusal[], entry: Entry, caller: Caller): Promise<Admission> {
    const tried = new Set<string>();
    let silent = 0;
    let refusal: RefusedError | undefined;
    for (;;) {
      const id = (silent < MAX_SILENT ? await next(tried) : undefined) ?? this.nodes.ownId;
      if (tried.has(id)) throw refusal ?? new RefusedError("unreachable");
      tried.add(id);
      try {
        return await this.channel.send(id, "admit", entry, caller);
      } catch (error) {
        if (!isSilenceOr(error, passes)) throw error;
        if (error instanceof RefusedError) refusal ??= error;
        else silent++;
      }
    }
  }
}
