import { initializeRoomCache } from "@colyseus/core";
import type { RoomCard } from "../rooms/cards.ts";
import type { Registry } from "../rooms/directory.ts";
import type { RedisLink } from "./redis.ts";

const CODE_SECONDS = 24 * 60 * 60;
/** A run's clock alone is posted this seldom. */
const CLOCK_SECONDS = 5;

const codeKey = (code: string): string => `anchor:code:${code}`;

const lookOf = ({ vacancy, listing }: RoomCard): string =>
  JSON.stringify([vacancy, listing && { ...listing, seconds: Math.floor(listing.seconds / CLOCK_SECONDS) }]);

export interface PostedCard extends RoomCard {
  /** The id of the process that holds the room. */
  readonly owner: string;
}

/** Every process's rooms, in Colyseus's driver. It is only a copy, so Redis may lose it: the rooms are the truth. */
export class RoomBoard implements Registry {
  /** How each of this process's cards looked when it was posted. */
  private readonly posted = new Map<string, string | undefined>();

  constructor(
    private readonly redis: RedisLink,
    private readonly ownId: string,
  ) {}

  /** While Redis is away a code is taken on trust. There are eight million. */
  async claim(code: string): Promise<boolean> {
    const count = (): Promise<number> => this.redis.presence.hincrbyex(codeKey(code), "claims", 1, CODE_SECONDS);
    return (await this.redis.ask(count).catch(() => 1)) === 1;
  }

  /** A card that cannot be posted now goes with the next `sync`. */
  async post(card: RoomCard): Promise<void> {
    await this.redis.ask(() => this.write(card)).catch(() => undefined);
  }

  /** Brings the board into line with this process's rooms. */
  async sync(cards: readonly RoomCard[], isWiped: boolean): Promise<void> {
    const codes = new Set(cards.map(({ code }) => code));
    const closed = [...this.posted.keys()].filter((code) => !codes.has(code));
    if (isWiped) for (const code of codes) this.posted.set(code, undefined);
    await Promise.all([
      ...cards.map((card) => this.write(card)),
      ...closed.map((code) => this.redis.driver.remove(code).then(() => this.posted.delete(code))),
    ]);
  }

  async ownerOf(code: string): Promise<string | undefined> {
    return (await this.redis.ask(() => this.redis.driver.findByIds([code]))).get(code)?.processId;
  }

  wasIssued(code: string): Promise<boolean> {
    return this.redis.ask(() => this.redis.presence.exists(codeKey(code)));
  }

  async othersCards(): Promise<PostedCard[]> {
    const rooms = await this.redis.ask(() => this.redis.driver.query({}));
    return rooms
      .filter(({ processId }) => processId !== this.ownId)
      .map(({ metadata, processId }) => ({ ...(metadata as RoomCard), owner: processId }));
  }

  private async write(card: RoomCard): Promise<void> {
    const { code } = card;
    const look = lookOf(card);
    if (this.posted.get(code) === look) return;
    this.posted.set(code, look);
    try {
      await this.redis.driver.persist(initializeRoomCache({ roomId: code, processId: this.ownId, metadata: card }));
    } catch (error) {
      this.posted.set(code, undefined);
      throw error;
    }
  }
}
