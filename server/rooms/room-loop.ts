import type { PartyState } from "../../shared/protocol/party.ts";
import type { RoomWriter } from "../../shared/protocol/wire/room-state.ts";
import { MAX_CATCH_UP_MS } from "./live-run.ts";
import type { RoomSetup } from "./room-setup.ts";
import { scheduler, type Scheduled } from "./scheduler.ts";
import type { RoomSockets } from "./sockets/room-sockets.ts";

/** How often the controller checks its time-outs, which is also how often an idle room wakes. */
const UPDATE_MS = 500;
/** The longest that a change waits for others, so that no sender can make the room publish more often. */
const GATHER_MS = 50;
const NO_RUN = {
  rules: undefined,
  tempo: undefined,
  level: undefined,
  song: undefined,
  world: undefined,
  result: undefined,
};

/** What the loop needs of its room. */
export interface LoopHost {
  readonly spectators: number;
  readonly sockets: RoomSockets;
  broadcastPatch(): unknown;
  /** Called every `UPDATE_MS`. `isWanted` is false if the controller has no more use for the room. */
  onUpdate(isWanted: boolean): void;
  /** Called before the patch that carries the change. */
  onPartyChange(party: PartyState): void;
  onStall(): void;
  onUncaughtException(error: unknown): void;
}

/** Wakes one room for each patch: it reads the input, steps the run, and publishes the state. */
export class RoomLoop implements Scheduled {
  /** The party as it was last published. */
  party: PartyState | undefined;
  private readonly sockets: RoomSockets;
  private updatedMs = -Infinity;
  private hasChanged = true;
  /** The run that the latest patch showed. A new one is kept back until storage has it. */
  private sentRun: RoomSetup["controller"]["run"];
  private isStopped = false;

  constructor(
    private readonly setup: RoomSetup,
    private readonly writer: RoomWriter,
    private readonly host: LoopHost,
  ) {
    this.sockets = host.sockets;
  }

  /** Publishes the party again, within `withinMs`. */
  noteChange(withinMs = GATHER_MS): void {
    this.hasChanged = true;
    this.wakeSoon(withinMs);
  }

  /** The same, and the controller checks its time-outs first. */
  noteJoin(): void {
    this.updatedMs = -Infinity;
    this.noteChange();
  }

  wakeSoon(withinMs = GATHER_MS): void {
    if (!this.isStopped) scheduler.wakeBy(this, performance.now() + withinMs);
  }

  stop(): void {
    this.isStopped = true;
    scheduler.remove(this);
    this.sockets.planPoll(Infinity, 0);
  }

  onStall(): void {
    this.host.onStall();
  }

  readSockets(nowMs: number): void {
    this.sockets.poll(nowMs);
  }

  wake(askedMs: number): void {
    const { controller, metrics } = this.setup;
    try {
      const nowMs = performance.now();
      if (nowMs - askedMs > MAX_CATCH_UP_MS) controller.skipStall(nowMs - askedMs, nowMs);
      if (nowMs - this.updatedMs >= UPDATE_MS) {
        this.updatedMs = nowMs;
        this.host.onUpdate(controller.update(nowMs, this.host.spectators));
        if (this.isStopped) return;
      }
      if (controller.run !== this.sentRun) controller.run?.keepLeadIn(nowMs);
      const dueMs = this.nextPatchMs;
      controller.run?.catchUp(nowMs);
      this.publish(nowMs);
      if (dueMs <= nowMs) metrics.tick(performance.now() - dueMs);
    } catch (error) {
      this.host.onUncaughtException(error);
    }
  }

  publish(nowMs: number): void {
    const { storage } = this.setup;
    storage?.note();
    if (!storage?.isHolding || !this.party) this.sendPatch();
    if (this.isStopped) return;
    const wakeMs = Math.min(nowMs + UPDATE_MS, this.nextPatchMs);
    scheduler.wakeBy(this, wakeMs);
    this.sockets.planPoll(wakeMs, nowMs);
  }

  private get nextPatchMs(): number {
    const { run } = this.setup.controller;
    return run?.status === "playing" ? run.nextPatchMs : Infinity;
  }

  private sendPatch(): void {
    const { controller, loopbackOnly, publicUrl, storage } = this.setup;
    const { run } = controller;
    let { party } = this;
    if (this.hasChanged || party?.status !== (run?.status ?? "lobby")) {
      const { spectators } = this.host;
      party = this.party = { ...controller.describe(), spectators, loopbackOnly, publicUrl, save: storage?.save };
      this.hasChanged = false;
      this.host.onPartyChange(party);
    }
    this.sentRun = run;
    this.writer.write(run?.publish(party) ?? { party, ...NO_RUN }, run?.takeEvents() ?? []);
    this.host.broadcastPatch();
  }
}
