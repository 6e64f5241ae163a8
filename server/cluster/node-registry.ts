import { randomUUID } from "node:crypto";
import type { RedisConnection } from "./redis.ts";
import { HOSTS_KEY, MISSES_TO_FAIL, VACANCIES_KEY } from "./scripts.ts";

/** Redis does nothing else while it sweeps a batch of cards, so batches are small. */
const SWEEP_BATCH = 50;
/** A process sweeps at most this many batches after a heartbeat, so that its next one is not late. */
const SWEEP_BATCHES = 40;

export interface NodeLoad {
  /** How many more rooms the process would open. */
  readonly freeRooms: number;
  readonly rooms: number;
}

/**
 * The cluster's game processes, with their load and liveness. Redis judges both, by counting heartbeats and not by any
 * clock, so the processes cannot disagree and none reads the state of all the others.
 */
export class NodeRegistry {
  /** A process gets a new id at each start. */
  readonly ownId = randomUUID();
  /** The cluster's count of beats, as of this process's latest heartbeat. */
  private clock = -1;
  private heartbeatsToSettle = 0;

  constructor(private readonly redis: RedisConnection) {}

  /** False just after Redis has come back, when other processes may not have published their rooms again yet. */
  get isSettled(): boolean {
    return this.heartbeatsToSettle === 0;
  }

  noteOutage(): void {
    this.heartbeatsToSettle = MISSES_TO_FAIL;
  }

  /** The process to which every process sends a quick match that has found no vacancy, so that such players meet. */
  matchHost(): Promise<string | undefined> {
    return this.find(() => this.redis.client.pickMatchHost());
  }

  /** The least loaded process that can open a room. */
  nextHost(tried: Iterable<string>): Promise<string | undefined> {
    return this.find(() => this.redis.client.firstReachable(HOSTS_KEY, ...tried));
  }

  /** The process that has posted the best vacancy. */
  nextWithVacancy(tried: Iterable<string>): Promise<string | undefined> {
    return this.find(() => this.redis.client.firstReachable(VACANCIES_KEY, ...tried));
  }

  /** Resolves to whether Redis may lack cards of this process, because it has lost its data or has swept them. */
  async sendHeartbeat({ rooms, freeRooms }: NodeLoad): Promise<boolean> {
    const [clock, wasFailed] = await this.redis.client.heartbeat(this.ownId, this.clock, rooms, freeRooms);
    this.clock = clock;
    this.heartbeatsToSettle = Math.max(0, this.heartbeatsToSettle - 1);
    return wasFailed === 1;
  }

  /** Removes the cards of failed processes, and resolves to whether any may be left. */
  async sweep(): Promise<boolean> {
    for (let batch = 0; batch < SWEEP_BATCHES; batch++) if (!(await this.redis.client.sweep(SWEEP_BATCH))) return false;
    return true;
  }

  async leave(): Promise<void> {
    await this.redis.client.retire(this.ownId);
    await this.sweep();
  }

  /** Finds none while Redis is down. */
  private async find(script: () => Promise<string | null>): Promise<string | undefined> {
    return (await this.redis.call(script).catch(() => null)) ?? undefined;
  }
}
