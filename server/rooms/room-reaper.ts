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
  /** For each room that is not playing, its party as JSON, and for how many sweeps that has stood. A stall adds none. */
  private readonly idle = new WeakMap<GameRoom, { readonly json: string; sweeps: number }>();

  constructor(
    private readonly rooms: RoomDirectory,
    private readonly limits: Limits,
    private readonly log: Logger,
  ) {}

  /** Opens no more rooms, and hands each over once no players' run is being played in it. Resolves when none is left. */
  async drain(deadline: AbortSignal): Promise<void> {
    this.rooms.isOpen = false;
    while (!deadline.aborted) {
      for (const room of this.rooms.all) {
        const isPlaying = room.setup.controller instanceof Party && room.party.status === "playing";
        if (!isPlaying) void room.close("serverStopped");
      }
      if (this.rooms.all.length === 0) return;
      await sleep(SWEEP_MS, undefined, { signal: deadline }).catch(() => undefined);
    }
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private sweep(): void {
    for (const room of this.rooms.all) {
      const clients = room.sockets.dropSlow(this.limits.queuedBytes);
      if (clients > 0)
        this.log.info({ room: room.setup.invite.short, clients }, "Clients that had stopped reading were cut off");
      const { controller } = room.setup;
      const mostMs =
        room.party.kind === "solo" && room.party.status === "paused" ? this.limits.soloWaitMs : this.limits.idleMs;
      if (this.idleMs(room) > mostMs) void room.close("idle");
      else if (controller instanceof Party && controller.isOverloaded) void room.close("overloaded");
    }
  }

  /** Spectators do not keep a party's room open. A bots' room has a time-out of its own. */
  private idleMs(room: GameRoom): number {
    const { controller } = room.setup;
    if (!(controller instanceof Party) || controller.run?.status === "playing") {
      this.idle.delete(room);
      return 0;
    }
    const json = JSON.stringify(controller.describe());
    const before = this.idle.get(room);
    if (before?.json === json) return ++before.sweeps * SWEEP_MS;
    this.idle.set(room, { json, sweeps: 0 });
    return 0;
  }
}
