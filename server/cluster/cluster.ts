import type { Logger } from "pino";
import type { RoomDirectory } from "../rooms/room-directory.ts";
import { connectRedis, RedisConnection } from "./redis.ts";
import { RoomRegistry } from "./room-registry.ts";
import { NodeRegistry } from "./node-registry.ts";
import { RedisJobs } from "./redis-jobs.ts";
import { MatchRouter, type SocketRoute } from "./match-router.ts";

const HEARTBEAT_MS = 1000;

/**
 * This process's membership of a cluster that shares one Redis. Running rooms do not depend on it: it only tells the
 * other processes where they are.
 */
export class Cluster {
  readonly registry: RoomRegistry;
  readonly jobs: RedisJobs;
  private readonly nodes: NodeRegistry;
  private router: MatchRouter | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;
  /** False before the first heartbeat, and while Redis answers pings but rejects this process's writes. */
  private isPublished = false;

  private constructor(
    private readonly redis: RedisConnection,
    private readonly log: Logger,
  ) {
    this.nodes = new NodeRegistry(redis);
    this.registry = new RoomRegistry(redis, this.nodes.ownId);
    this.jobs = new RedisJobs(redis, log);
    // A Redis that restarts from its files may have lost only its last writes.
    redis.client.on("close", () => {
      this.nodes.noteOutage();
      this.registry.doubt();
    });
  }

  /** Rejects with a `RedisError`. */
  static async open(url: string, log: Logger): Promise<Cluster> {
    return new Cluster(new RedisConnection(await connectRedis(url, log)), log);
  }

  get isUp(): boolean {
    return this.redis.isUp && this.isPublished;
  }

  createRouter(rooms: RoomDirectory, socketRoute: SocketRoute): MatchRouter {
    return new MatchRouter(rooms, socketRoute, this.redis, this.nodes, this.registry);
  }

  /** Announces this process and its rooms. From then on the other processes may forward entries to it. */
  async join(rooms: RoomDirectory, router: MatchRouter): Promise<void> {
    this.router = router;
    await router.listen();
    await this.heartbeatLoop(rooms);
  }

  /** If Redis is down, the other processes notice that this one has gone when its heartbeats stop. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    const leave = async (): Promise<void> => {
      await this.router?.close();
      // Its last answers go out on the same connection, ahead of these commands.
      await this.nodes.leave();
    };
    await this.redis.call(leave).catch(() => undefined);
    this.redis.presence.shutdown();
  }

  private async heartbeatLoop(rooms: RoomDirectory): Promise<void> {
    try {
      await this.heartbeat(rooms);
      this.isPublished = true;
    } catch (error) {
      this.isPublished = false;
      if (!this.isClosed) this.log.warn({ err: error }, "The rooms could not be published to Redis");
    }
    if (!this.isClosed) this.timer = setTimeout(() => void this.heartbeatLoop(rooms), HEARTBEAT_MS);
  }

  private async heartbeat(rooms: RoomDirectory): Promise<void> {
    await this.redis.ping();
    if (this.isClosed) return;
    if (await this.nodes.sendHeartbeat({ rooms: rooms.all.length, freeRooms: rooms.freeRooms })) this.registry.doubt();
    await this.registry.sync(rooms);
    await this.nodes.sweep();
  }
}
