import { generateId } from "@colyseus/core";
import type { RedisConnection } from "./redis.ts";

const KEY = "anchor:processes";
/** A process that has missed this many heartbeats has failed. Heartbeats are counted, so no two clocks are compared. */
const MISSES_TO_FAIL = 6;
/** After this many, a failed process's players have stopped trying to reconnect, and its entries are deleted. */
const MISSES_TO_EXPIRE = 90;

export interface NodeLoad {
  /** How many more rooms the process would open. */
  readonly freeRooms: number;
  readonly rooms: number;
}

interface Peer extends NodeLoad {
  readonly beat: number;
  readonly missed: number;
}

/** The cluster's game processes, with their load and liveness, as of this process's latest heartbeat. */
export class NodeRegistry {
  /** A process gets a new id at each start. Ids sort by start time. */
  readonly ownId = `${Date.now()}-${generateId()}`;
  private peers = new Map<string, Peer>();
  private heartbeats = 0;
  private heartbeatsToSettle = 0;

  constructor(private readonly redis: RedisConnection) {
    redis.client.on("close", () => (this.heartbeatsToSettle = MISSES_TO_FAIL));
  }

  /** False just after Redis has reconnected, when other processes may not have published their rooms again yet. */
  get isSettled(): boolean {
    return this.heartbeatsToSettle === 0;
  }

  /** The oldest process that is alive. */
  get leader(): string {
    return this.alive.map(([id]) => id).sort()[0] ?? this.ownId;
  }

  /** The live processes that have capacity for a room, the least loaded first. */
  get hosts(): string[] {
    const open = this.alive.filter(([, { freeRooms }]) => freeRooms > 0);
    return open.sort(([, a], [, b]) => a.rooms - b.rooms).map(([id]) => id);
  }

  /** The processes that failed so long ago that their entries can be deleted. */
  get expired(): string[] {
    return [...this.peers].filter(([, { missed }]) => missed >= MISSES_TO_EXPIRE).map(([id]) => id);
  }

  hasFailed(id: string): boolean {
    return (this.peers.get(id)?.missed ?? 0) >= MISSES_TO_FAIL;
  }

  /** Resolves to whether Redis had no record of this process, as after it has lost its data. */
  async sendHeartbeat(load: NodeLoad): Promise<boolean> {
    const { presence } = this.redis;
    const wasUnknown = await presence.hset(KEY, this.ownId, JSON.stringify({ ...load, beat: ++this.heartbeats }));
    const peers = Object.entries(await presence.hgetall(KEY)).map(([id, text]): [string, Peer] => {
      const peer = JSON.parse(text) as Omit<Peer, "missed">;
      const before = this.peers.get(id);
      return [id, { ...peer, missed: before?.beat === peer.beat ? before.missed + 1 : 0 }];
    });
    this.peers = new Map(peers);
    this.heartbeatsToSettle = Math.max(0, this.heartbeatsToSettle - 1);
    return wasUnknown;
  }

  async remove(id: string): Promise<void> {
    await this.redis.presence.hdel(KEY, id);
  }

  private get alive(): [string, Peer][] {
    return [...this.peers].filter(([id]) => !this.hasFailed(id));
  }
}
