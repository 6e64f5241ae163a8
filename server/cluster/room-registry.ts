import { initializeRoomCache } from "@colyseus/core";
import type { RoomSummary } from "../rooms/room-summary.ts";
import type { RoomPublisher } from "../rooms/room-directory.ts";
import type { RedisConnection } from "./redis.ts";

const CODE_SECONDS = 24 * 60 * 60;
/** A room in which only the run's elapsed time has changed is published again at this interval. */
const CLOCK_SECONDS = 5;

const codeKey = (code: string): string => `anchor:code:${code}`;

const fingerprintOf = ({ vacancy, listing, removed, entries }: RoomSummary): string =>
  JSON.stringify([
    vacancy,
    removed?.length,
    entries,
    listing && { ...listing, seconds: Math.floor(listing.seconds / CLOCK_SECONDS) },
  ]);

export interface RegisteredRoom extends RoomSummary {
  /** The id of the process that holds the room. */
  readonly owner: string;
}

/**
 * The rooms of every process, stored through Colyseus's Redis driver. It is only a cache: each process publishes its
 * rooms again if Redis loses them.
 */
export class RoomRegistry implements RoomPublisher {
  /** False from a read that failed until one succeeds. */
  isReadable = true;
  /**
   * What this process has published, by the room's short code. `fingerprint` is undefined if the room must be published
   * again.
   */
  private readonly published = new Map<
    string,
    { fingerprint: string | undefined; readonly codes: readonly string[] }
  >();

  constructor(
    private readonly redis: RedisConnection,
    private readonly ownId: string,
  ) {}

  /** Reserves a short code. While Redis is down it assumes that the code is free, since there are eight million. */
  async claim(code: string): Promise<boolean> {
    const count = (): Promise<number> => this.redis.presence.hincrbyex(codeKey(code), "claims", 1, CODE_SECONDS);
    return (await this.redis.call(count).catch(() => 1)) === 1;
  }

  /** A room that cannot be published now is published by the next `sync`. */
  async post(summary: RoomSummary): Promise<void> {
    await this.redis.call(() => this.write(summary)).catch(() => undefined);
  }

  /**
   * Publishes this process's changed rooms and removes its closed ones. `isWiped` says that Redis has lost its data.
   */
  async sync(summaries: readonly RoomSummary[], isWiped: boolean): Promise<void> {
    const codes = new Set(summaries.map(({ code }) => code));
    const closed = [...this.published].filter(([code]) => !codes.has(code));
    if (isWiped) for (const published of this.published.values()) published.fingerprint = undefined;
    await Promise.all([
      ...summaries.map((summary) => this.write(summary)),
      ...closed.map(async ([code, published]) => {
        await Promise.all(published.codes.map((each) => this.redis.driver.remove(each)));
        this.published.delete(code);
      }),
    ]);
    if (!this.isReadable) await this.remoteRooms();
  }

  async ownerOf(code: string): Promise<string | undefined> {
    return (await this.redis.call(() => this.redis.driver.findByIds([code]))).get(code)?.processId;
  }

  wasIssued(code: string): Promise<boolean> {
    return this.redis.call(() => this.redis.presence.exists(codeKey(code)));
  }

  async remoteRooms(): Promise<RegisteredRoom[]> {
    const reading = this.redis.call(() => this.redis.driver.query({}));
    const rooms = await reading.catch((error: unknown) => {
      this.isReadable = false;
      throw error;
    });
    this.isReadable = true;
    return rooms
      .filter(({ processId, metadata }) => processId !== this.ownId && metadata)
      .map(({ metadata, processId }) => ({ ...(metadata as RoomSummary), owner: processId }));
  }

  /** The room's details are stored under its short code. Each secret code gets an entry that only names the process. */
  private async write(summary: RoomSummary): Promise<void> {
    const before = this.published.get(summary.code)?.fingerprint;
    const published = {
      fingerprint: fingerprintOf(summary) as string | undefined,
      codes: [summary.code, ...summary.secrets],
    };
    if (before === published.fingerprint) return;
    this.published.set(summary.code, published);
    const persist = (roomId: string): Promise<boolean> => {
      const metadata = roomId === summary.code ? summary : undefined;
      return this.redis.driver.persist(initializeRoomCache({ roomId, processId: this.ownId, metadata }));
    };
    try {
      await Promise.all((before === undefined ? published.codes : [summary.code]).map(persist));
    } catch (error) {
      published.fingerprint = undefined;
      throw error;
    }
  }
}
