import type { RoomListing } from "../../shared/protocol/party.ts";
import type { RoomPublisher } from "../rooms/room-directory.ts";
import { pageOfRows, positionOf, type RoomPage, type RoomQuery } from "../rooms/room-list.ts";
import { vacancyRank, type RoomSummary } from "../rooms/room-summary.ts";
import type { RedisConnection } from "./redis.ts";
import { CARDS_PREFIX, ISSUED_PREFIX, LIST_KEY, VACANCIES_KEY } from "./scripts.ts";

const CODE_SECONDS = 24 * 60 * 60;
/** A room in which only the run's elapsed time has changed is published again at this interval. */
const CLOCK_SECONDS = 5;

const fingerprintOf = ({ epoch, code, listing, entries }: RoomSummary): string =>
  JSON.stringify([
    epoch,
    code,
    entries,
    listing && { ...listing, seconds: Math.floor(listing.seconds / CLOCK_SECONDS) },
  ]);

/** A restored room keeps its seat code, but not always its short one. */
const idOf = ({ secrets: [seat] }: RoomSummary): string => seat;

export interface RoomOwner {
  readonly id: string;
  /** False if the process has died or fallen silent. */
  readonly isReachable: boolean;
}

/**
 * The index in Redis of every process's rooms. A room's card names its owner, for each of its codes, and holds its row
 * of the list. It is only a cache: each process publishes its rooms again if Redis loses them.
 */
export class RoomRegistry implements RoomPublisher {
  /** The fingerprint of each of this process's cards, by id. It is undefined if Redis may have anything else. */
  private readonly published = new Map<string, string | undefined>();
  /** The rank of each of this process's vacancies, by card. Only the best is published. */
  private readonly vacancies = new Map<string, number>();
  private isInDoubt = false;

  constructor(
    private readonly redis: RedisConnection,
    private readonly ownId: string,
  ) {}

  /** Reserves a code. While Redis is down it assumes that the code is free, since there are eight million. */
  async claim(code: string): Promise<boolean> {
    return (await this.redis.call(() => this.redis.client.claimCode(code, CODE_SECONDS)).catch(() => 1)) === 1;
  }

  /** A room that cannot be published now is published by the next `sync`. */
  async post(summary: RoomSummary): Promise<void> {
    const write = (): Promise<unknown> =>
      Promise.all([this.writeCard(summary), this.noteVacancy(summary) && this.writeVacancy()]);
    await this.redis.call(write).catch(() => undefined);
  }

  /** Says that Redis may have lost writes, so that the next `sync` repeats them all. */
  doubt(): void {
    this.isInDoubt = true;
  }

  /** Publishes this process's changed rooms, and removes its closed ones. */
  async sync(rooms: { readonly summaries: readonly RoomSummary[] }): Promise<void> {
    if (this.isInDoubt) {
      const stored = await this.redis.client.smembers(CARDS_PREFIX + this.ownId);
      for (const id of [...stored, ...this.published.keys()]) this.published.set(id, undefined);
      this.isInDoubt = false;
    }
    const { summaries } = rooms;
    const open = new Set(summaries.map(idOf));
    this.vacancies.clear();
    for (const summary of summaries) this.noteVacancy(summary);
    await Promise.all([
      ...[...this.published.keys()].filter((id) => !open.has(id)).map((id) => this.removeCard(id)),
      ...summaries.map((summary) => this.writeCard(summary)),
      this.writeVacancy(),
    ]);
  }

  /** `alias` is a room's code, or the hashed `entryId` of a player in a public party. Rejects with a `RedisError`. */
  async ownerOf(alias: string): Promise<RoomOwner | undefined> {
    const found = await this.redis.call(() => this.redis.client.findOwner(alias));
    return found ? { id: found[0], isReachable: found[1] === 1 } : undefined;
  }

  /** Rejects with a `RedisError`. */
  wasIssued(code: string): Promise<boolean> {
    return this.redis.call(() => this.redis.presence.exists(ISSUED_PREFIX + code));
  }

  /** A failed process's rooms are listed until they are swept. Rejects with a `RedisError`. */
  async page({ limit, after }: RoomQuery): Promise<RoomPage> {
    const { redis } = this;
    const from = after === undefined ? "+" : `(${after}`;
    const members = await redis.call(() => redis.client.zrevrangebylex(LIST_KEY, from, "-", "LIMIT", 0, limit + 1));
    const rows = members.map((member) => {
      const start = member.indexOf("{");
      return { position: member.slice(0, start), listing: JSON.parse(member.slice(start)) as RoomListing };
    });
    return pageOfRows(rows, limit);
  }

  private async writeCard(summary: RoomSummary): Promise<void> {
    const [id, fingerprint] = [idOf(summary), fingerprintOf(summary)];
    if (this.published.get(id) === fingerprint) return;
    this.published.set(id, fingerprint);
    const { epoch, code, secrets, entries = [], listing } = summary;
    const aliases = [code, ...secrets, ...entries].join(" ");
    const row = listing ? positionOf(summary) + JSON.stringify(listing) : "";
    await this.orRepeat(id, this.redis.client.postCard(this.ownId, id, epoch, aliases, row));
  }

  private async removeCard(id: string): Promise<void> {
    this.published.delete(id);
    await this.orRepeat(id, this.redis.client.removeCard(this.ownId, id));
  }

  /** If the write fails, the next `sync` writes or removes the card again. */
  private async orRepeat(id: string, write: Promise<unknown>): Promise<void> {
    try {
      await write;
    } catch (error) {
      this.published.set(id, undefined);
      throw error;
    }
  }

  /** Returns whether the room's vacancy has changed. */
  private noteVacancy(summary: RoomSummary): boolean {
    const [id, rank] = [idOf(summary), vacancyRank(summary)];
    if (rank === Infinity) return this.vacancies.delete(id);
    const isChanged = this.vacancies.get(id) !== rank;
    this.vacancies.set(id, rank);
    return isChanged;
  }

  private writeVacancy(): Promise<unknown> {
    const { client } = this.redis;
    if (this.vacancies.size === 0) return client.zrem(VACANCIES_KEY, this.ownId);
    return client.zadd(VACANCIES_KEY, Math.min(...this.vacancies.values()), this.ownId);
  }
}
