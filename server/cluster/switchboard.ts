import { requestFromIPC, subscribeIPC } from "@colyseus/core";
import { RefusedError, type Entry, type Refusal, type RoomListing } from "../../shared/protocol/party.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";
import type { Caller } from "../rooms/access.ts";
import { bestVacancy, listingsOf } from "../rooms/room-summary.ts";
import { normalizeCode } from "../rooms/codes.ts";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import { serialQueue } from "../rooms/serial-queue.ts";
import { RedisError } from "./redis-error.ts";
import { ANSWER_MS, type RedisLink } from "./redis.ts";
import type { PostedCard, RoomBoard } from "./room-board.ts";
import type { Roster } from "./roster.ts";

/** How a client's socket finds this process: by a name in its path that the proxy knows, or at an address of its own. */
export type Doorway = { readonly processId: string } | { readonly publicAddress: string };

type Errand = "admit" | "match";
type Reply = { readonly admission: Admission } | { readonly refusal: Refusal };

/** Reading the board takes time in step with all rooms, so the list's readers share a copy for this long. */
const LIST_MS = 1000;
/** No further process is tried after this long, so that the answer comes before the client gives up. */
const SEARCH_MS = 1.5 * ANSWER_MS;

const channelOf = (id: string): string => `anchor:process:${id}`;

/** Whether another process might take what this one did not. */
const isUnavailable = (error: unknown): boolean =>
  error instanceof RefusedError && ["unreachable", "serverFull", "serverStopping", "outdated"].includes(error.refusal);

function refuseIfAway(error: unknown): never {
  throw error instanceof RedisError ? new RefusedError("unreachable") : error;
}

/** Takes an entry to the process that can serve it. Cut off from the others, it serves what this process can alone. */
export class Switchboard {
  /** The leader makes every quick match, one at a time, so that two who come at once find each other. */
  private readonly inTurn = serialQueue();
  private listed: { readonly atMs: number; readonly cards: Promise<PostedCard[]> } | undefined;

  constructor(
    private readonly rooms: RoomDirectory,
    private readonly doorway: Doorway,
    private readonly redis: RedisLink,
    private readonly roster: Roster,
    private readonly board: RoomBoard,
  ) {}

  listen(): Promise<void> {
    return subscribeIPC(this.redis.presence, channelOf(this.roster.ownId), async (errand, args): Promise<Reply> => {
      try {
        return { admission: await this.run(errand as Errand, ...(args as [Entry, Caller])) };
      } catch (error) {
        if (error instanceof RefusedError) return { refusal: error.refusal };
        throw error;
      }
    });
  }

  /** Rejects with a `RefusedError`. */
  admit(entry: Entry, caller: Caller): Promise<Admission> {
    if ("code" in entry) return this.admitByCode(normalizeCode(entry.code), entry, caller).catch(refuseIfAway);
    if (entry.way !== "quick") return this.admitNearest(entry, caller);
    return this.send(this.roster.leader, "match", entry, caller).catch((error: unknown) => {
      if (!isUnavailable(error)) throw error;
      return this.admitNearest(entry, caller);
    });
  }

  async list(): Promise<RoomListing[]> {
    const atMs = performance.now();
    if (!this.listed || atMs - this.listed.atMs > LIST_MS) this.listed = { atMs, cards: this.othersCards() };
    return listingsOf([...(await this.listed.cards), ...this.rooms.summaries]);
  }

  private async admitByCode(code: string, entry: Entry, caller: Caller): Promise<Admission> {
    if (this.rooms.has(code)) return this.run("admit", entry, caller);
    const owner = await this.board.ownerOf(code);
    if (owner && this.roster.hasFailed(owner)) throw new RefusedError("roomFailed");
    if (owner) return this.send(owner, "admit", entry, caller);
    // A player who is reconnecting would give up on a wrong code, and tries again on this.
    if (!this.roster.isSettled) throw new RefusedError("unreachable");
    throw new RefusedError((await this.board.wasIssued(code)) ? "expired" : "wrongCode");
  }

  /** Here, unless this process is full, stopping or of another build than the caller's page. The roster is a beat old, so the next may be no better. */
  private async admitNearest(entry: Entry, caller: Caller): Promise<Admission> {
    const { ownId, hosts } = this.roster;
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

  private async run(errand: Errand, entry: Entry, caller: Caller): Promise<Admission> {
    if (errand === "match") return this.match(entry, caller);
    const admission = await this.rooms.admit(entry, caller);
    return { ...admission, reservation: { ...admission.reservation, ...this.doorway } };
  }

  private match(entry: Entry, caller: Caller): Promise<Admission> {
    const { ownId } = this.roster;
    const askedMs = performance.now();
    return this.inTurn(async () => {
      // Behind a process that does not answer, the line would grow without end.
      if (performance.now() - askedMs > ANSWER_MS / 2) throw new RefusedError("unreachable");
      const cards = [...(await this.othersCards()), ...this.rooms.summaries.map((card) => ({ ...card, owner: ownId }))];
      return this.send(bestVacancy(cards, entry)?.owner ?? this.roster.hosts[0] ?? ownId, "admit", entry, caller);
    });
  }

  private async send(id: string, errand: Errand, entry: Entry, caller: Caller): Promise<Admission> {
    if (id === this.roster.ownId) return this.run(errand, entry, caller);
    const { redis } = this;
    // A process that has died stays on the roster for some beats, but Redis knows at once that it has stopped listening.
    const [, listeners] = await redis.ask(() => redis.client.pubsub("NUMSUB", channelOf(id))).catch(refuseIfAway);
    if (listeners === 0) throw new RefusedError("unreachable");
    // The leader has an errand of its own to wait for.
    const ms = errand === "match" ? 2 * ANSWER_MS : ANSWER_MS;
    const request = (): Promise<Reply> => requestFromIPC(redis.presence, channelOf(id), errand, [entry, caller], ms);
    const reply = await redis.ask(request, ms).catch(refuseIfAway);
    if ("refusal" in reply) throw new RefusedError(reply.refusal);
    return reply.admission;
  }

  private async othersCards(): Promise<PostedCard[]> {
    const cards = await this.board.othersCards().catch(() => []);
    return cards.filter(({ owner }) => !this.roster.hasFailed(owner));
  }
}
