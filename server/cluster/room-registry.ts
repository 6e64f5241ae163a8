import { initializeRoomCache } from "@colyseus/core";
import type { RoomSummary } from "../rooms/room-summary.ts";
import type { RoomPublisher } from "../rooms/room-directory.ts";
import type { RedisConnection } from "./redis.ts";

const CODE_SECONDS = 24 * 60 * 60;
/** A run's clock alone is posted this seldom. */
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

/** Every process's rooms, in Colyseus's driver. It is only a copy, so Redis may lose it: the rooms are the truth. */
export class RoomRegistry implements RoomPublisher {
  /** False from a read that failed until one succeeds. */
  isReadable = true;
  /** By short code, each of this process's cards as it was posted. `look` is undefined if it must be posted again. */
  private readonly published = new Map<
    string,
    { fingerprint: string | undefined; readonly codes: readonly string[] }
  >();

  constructor(
    private readonly redis: RedisConnection,
    private readonly ownId: string,
  ) {}

  /** While Redis is away a code is taken on trust. There are eight million. */
  async claim(code: string): Promise<boolean> {
    const count = (): Promise<number> => this.redis.presence.hincrbyex(codeKey(code), "claims", 1, CODE_SECONDS);
    return (await this.redis.call(count).catch(() => 1)) === 1;
  }

  /** A card that cannot be posted now goes with the next `sync`. */
  async post(card: RoomSummary): Promise<void> {
    await this.redis.call(() => this.write(card)).catch(() => undefined);
  }

  /** Brings the board into line with this process's rooms. */
  async sync(cards: readonly RoomSummary[], isWiped: boolean): Promise<void> {
    const codes = new Set(cards.map(({ code }) => code));
    const closed = [...this.published].filter(([code]) => !codes.has(code));
    if (isWiped) for (const published of this.published.values()) published.fingerprint = undefined;
    await Promise.all([
      ...cards.map((card) => this.write(card)),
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

  /** The card goes under the short code. Each secret gets an entry that only names the process. */
  private async write(card: RoomSummary): Promise<void> {
    const before = this.published.get(card.code)?.fingerprint;
    const published = { fingerprint: fingerprintOf(card) as string | undefined, codes: [card.code, ...card.secrets] };
    if (before === published.fingerprint) return;
    this.published.set(card.code, published);
    const persist = (roomId: string): Promise<boolean> => {
      const metadata = roomId === card.code ? card : undefined;
      return this.redis.driver.persist(initializeRoomCache({ roomId, processId: this.ownId, metadata }));
    };
    try {
      await Promise.all((before === undefined ? published.codes : [card.code]).map(persist));
    } catch (error) {
      published.fingerprint = undefined;
      throw error;
    }
  }
}
