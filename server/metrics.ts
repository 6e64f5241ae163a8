import type { Socket } from "node:net";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { TICK_MS } from "../shared/time/ticks.ts";
import type { Refusal } from "../shared/protocol/party.ts";
import type { GameRoom } from "./rooms/game-room.ts";
import type { RoomMetrics } from "./rooms/room-metrics.ts";
import { bytesReadFrom } from "./rooms/sockets/socket-poller.ts";
import type { SaveQueue } from "./store/save-queue.ts";

const TICK_BUCKETS_MS = [2, 4, 8, TICK_MS, 2 * TICK_MS, 100, 450];
const TICKS_AT_ONCE = 1000;

/** Node's default metrics belong to the process, so all the servers in it share one registry of them. */
const ofProcess = new Registry();
collectDefaultMetrics({ register: ofProcess, eventLoopMonitoringPrecision: 100 });

/**
 * One server's Prometheus metrics. Where possible a value is computed when it is scraped, so that play does not pay for
 * it.
 */
export class Metrics implements RoomMetrics {
  readonly registry = Registry.merge([ofProcess]);
  private readonly registers = [this.registry];
  private readonly ticks = new Histogram({
    name: "anchor_tick_seconds",
    help: "From a patch falling due to its having been written to every socket in its room",
    buckets: TICK_BUCKETS_MS.map((ms) => Number((ms / 1000).toFixed(4))),
    registers: this.registers,
    collect: () => this.countTicks(),
  });
  /** Times that the histogram does not have yet. It takes many at once for much less than one in each patch. */
  private readonly uncountedMs: number[] = [];
  private readonly grades = new Counter({
    name: "anchor_overturned_grades_total",
    help: "Grades that a player was shown and the server then changed, as clients report them",
    registers: this.registers,
  });
  private readonly refusals = new Counter({
    name: "anchor_refusals_total",
    help: "Requests refused, by the reason given",
    labelNames: ["reason"],
    registers: this.registers,
  });
  /** The open sockets, each with the bytes of it that have been added to the counter. */
  private readonly sockets = new Map<Socket, { read: number; written: number }>();
  private readonly bytes = new Counter({
    name: "anchor_socket_bytes_total",
    help: "Bytes over the game's WebSockets",
    labelNames: ["direction"],
    registers: this.registers,
    collect: () => this.sockets.forEach((_, socket) => this.countBytes(socket)),
  });

  constructor(rooms: () => readonly GameRoom[], saves: Pick<SaveQueue, "size" | "failures"> | undefined) {
    const { registers } = this;
    const total = (count: (room: GameRoom) => number): number => rooms().reduce((sum, room) => sum + count(room), 0);
    new Gauge({
      name: "anchor_rooms",
      help: "Open rooms, by their status",
      labelNames: ["status"],
      registers,
      collect() {
        for (const status of ["lobby", "playing", "paused", "ended"])
          this.set(
            { status },
            total(({ party }) => Number(party.status === status)),
          );
      },
    });
    new Gauge({
      name: "anchor_clients",
      help: "Connected clients, by their role",
      labelNames: ["role"],
      registers,
      collect() {
        this.set(
          { role: "player" },
          total(({ clients, spectators }) => clients.length - spectators),
        );
        this.set(
          { role: "spectator" },
          total(({ spectators }) => spectators),
        );
      },
    });
    new Gauge({
      name: "anchor_saves_waiting",
      help: "Runs and reports that the database does not have yet",
      registers,
      collect() {
        this.set(saves?.size ?? 0);
      },
    });
    new Counter({
      name: "anchor_save_failures_total",
      help: "Tries to store a run or a report that failed",
      registers,
      collect() {
        this.reset();
        this.inc(saves?.failures ?? 0);
      },
    });
    for (const direction of ["in", "out"]) this.bytes.inc({ direction }, 0);
  }

  tick(ms: number): void {
    if (this.uncountedMs.push(ms) >= TICKS_AT_ONCE) this.countTicks();
  }

  overturned(grades: number): void {
    this.grades.inc(grades);
  }

  readonly refused = (reason: Refusal): void => this.refusals.inc({ reason });

  watch(socket: Socket): void {
    this.sockets.set(socket, { read: bytesReadFrom(socket), written: socket.bytesWritten });
    socket.on("close", () => {
      this.countBytes(socket);
      this.sockets.delete(socket);
    });
  }

  private countTicks(): void {
    for (const ms of this.uncountedMs.splice(0)) this.ticks.observe(ms / 1000);
  }

  private countBytes(socket: Socket): void {
    const counted = this.sockets.get(socket);
    if (!counted) return;
    // A destroyed socket's `bytesWritten` drops by what was still queued, and a counter must not go down.
    const now = { read: bytesReadFrom(socket), written: Math.max(counted.written, socket.bytesWritten) };
    this.bytes.inc({ direction: "in" }, now.read - counted.read);
    this.bytes.inc({ direction: "out" }, now.written - counted.written);
    this.sockets.set(socket, now);
  }
}
