import type { Logger } from "pino";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import { connectRedis, RedisLink } from "./redis.ts";
import { RoomBoard } from "./room-board.ts";
import { Roster } from "./roster.ts";
import { SharedJobs } from "./shared-jobs.ts";
import { Switchboard, type Doorway } from "./switchboard.ts";

const BEAT_MS = 1000;

/** This process's part among the many that share a Redis. No room depends on it: it only tells others where they are. */
export class Cluster {
  readonly registry: RoomBoard;
  readonly jobs: SharedJobs;
  private readonly roster: Roster;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;
  /** False while Redis answers, but refuses what this process posts. */
  private isPosted = true;

  private constructor(
    private readonly redis: RedisLink,
    private readonly log: Logger,
  ) {
    this.roster = new Roster(redis);
    this.registry = new RoomBoard(redis, this.roster.ownId);
    this.jobs = new SharedJobs(redis, log);
  }

  /** Rejects with a `RedisError`. */
  static async open(url: string, log: Logger): Promise<Cluster> {
    return new Cluster(new RedisLink(await connectRedis(url, log)), log);
  }

  get isUp(): boolean {
    return this.redis.isUp && this.isPosted && this.registry.isReadable;
  }

  switchboardFor(rooms: RoomDirectory, doorway: Doorway): Switchboard {
    return new Switchboard(rooms, doorway, this.redis, this.roster, this.registry);
  }

  /** From here on the others know of this process and its rooms, and may send it entries. */
  async join(rooms: RoomDirectory, switchboard: Switchboard): Promise<void> {
    await switchboard.listen();
    await this.keepBeating(rooms);
  }

  /** If Redis is away, the others find out when the beats have stopped. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.redis.ask(() => this.forget(this.roster.ownId)).catch(() => undefined);
    this.redis.presence.shutdown();
  }

  private async keepBeating(rooms: RoomDirectory): Promise<void> {
    try {
      await this.beat(rooms);
      this.isPosted = true;
    } catch (error) {
      this.isPosted = false;
      if (!this.isClosed) this.log.warn({ err: error }, "The rooms could not be posted to Redis");
    }
    if (!this.isClosed) this.timer = setTimeout(() => void this.keepBeating(rooms), BEAT_MS);
  }

  private async beat(rooms: RoomDirectory): Promise<void> {
    await this.redis.ping();
    if (this.isClosed) return;
    const isWiped = await this.roster.beat({ rooms: rooms.all.length, freeRooms: rooms.freeRooms });
    await this.registry.sync(rooms.summaries, isWiped);
    for (const id of this.roster.forgotten) await this.forget(id);
  }

  private async forget(id: string): Promise<void> {
    await this.redis.driver.cleanup(id);
    await this.roster.remove(id);
  }
}
