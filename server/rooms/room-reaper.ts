import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { RoomDirectory } from "./room-directory.ts";
import type { GameRoom } from "./game-room.ts";
import type { Limits } from "./limits.ts";
import { Party } from "./party.ts";

const SWEEP_MS = 500;

/** Sweeps a process's rooms: it closes idle and overloaded ones, drops clients that do not read, and drains the rooms at shutdown. */
export class RoomReaper {
  private readonly timer = setInterval(() => this.sweep(), SWEEP_MS);
  /** For each room that is not playing, its party as JSON and when that last changed. */
  private readonly idle = new WeakMap<GameRoom, { readonly json: string; readonly sinceMs: number }>();

  constructor(
    private readonly rooms: RoomDirectory,
    private readonly limits: Limits,
    private readonly log: Logger,
  ) {}

  /** Opens no more rooms, and closes each once no players' run is under way in it. Resolves when none is left. */
  async drain(deadline: AbortSignal): Promise<void> {
    this.rooms.isOpen = false;
    const playedMs = new Map<GameRoom, number>();
    while (!deadline.aborted) {
      const nowMs = performance.now();
      for (const room of this.rooms.all) {
        const { controller } = room.setup;
        if (controller instanceof Party) controller.isDraining = true;
        if (controller instanceof Party && controller.run && !controller.run.result) playedMs.set(room, nowMs);
        else if (nowMs - (playedMs.get(room) ?? -Infinity) > this.limits.lastResultsMs)
          void room.close("serverStopped");
      }
      if (this.rooms.all.length === 0) return;
      await sleep(SWEEP_MS, undefined, { signal: deadline }).catch(() => undefined);
    }
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private sweep(): void {
    const nowMs = performance.now();
    for (const room of this.rooms.all) {
      const clients = room.dropSlowClients(this.limits.queuedBytes);
      if (clients > 0)
        this.log.info({ room: room.setup.invite.short, clients }, "Clients that had stopped reading were cut off");
      const { controller } = room.setup;
      const mostMs = controller instanceof Party && controller.isWaiting ? this.limits.soloWaitMs : this.limits.idleMs;
      if (this.idleMs(room, nowMs) > mostMs) void room.close("idle");
      else if (controller instanceof Party && controller.isOverloaded) void room.close("overloaded");
    }
  }

  /** Spectators do not keep a party's room open. A bots' room has a time-out of its own. */
  private idleMs(room: GameRoom, nowMs: number): number {
    const { controller } = room.setup;
    if (!(controller instanceof Party) || controller.run?.status === "playing") {
      this.idle.delete(room);
      return 0;
    }
    const json = JSON.stringify(controller.describe());
    const before = this.idle.get(room);
    if (before?.json === json) return nowMs - before.sinceMs;
    this.idle.set(room, { json, sinceMs: nowMs });
    return 0;
  }
}
