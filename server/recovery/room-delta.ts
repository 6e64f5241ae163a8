import type { Invite } from "../../shared/protocol/party.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { scoreOf } from "../replay/score.ts";
import type { Limits } from "../rooms/limits.ts";
import { Party } from "../rooms/party.ts";
import type { RoomController } from "../rooms/room-controller.ts";
import type { RunRecord } from "../rooms/run-metadata.ts";
import type { RunRecorder } from "../rooms/run-recorder.ts";
import type { RoomWrite } from "../store/room-writes.ts";
import { checkpointOf } from "./checkpoint.ts";
import { rowOf } from "./room-row.ts";

/** A restore replays the input log from the last checkpoint, so this bounds how long a restore takes. */
const CHECKPOINT_TICKS = 15 * TICKS_PER_SECOND;
/** More play than the journal's interval allows for, as after a stall. It is written without waiting for the next turn. */
const URGENT_TICKS = 1.25 * TICKS_PER_SECOND;
/** A restored run that has waited this long for its players, with no fault, counts as working. */
const PROVEN_MS = 15_000;

export interface RoomIdentity {
  readonly id: string;
  readonly epoch: number;
  readonly invite: Invite;
  readonly controller: RoomController;
  /** Set for a room that was restored from a save. It stays a save until its player has really come back. */
  readonly wasSaved?: boolean;
  /** How much of a restored run's input log is in storage. */
  readonly storedBytes?: number;
}

export interface PendingWrite {
  readonly write: RoomWrite;
  /** Call this once the write has been committed. */
  readonly confirm: () => void;
}

/** What a write has put in storage. */
interface Stored {
  /** The controller's revision. It is undefined if the room needs a checkpoint whatever has changed. */
  readonly revision: number | undefined;
  readonly runId: string | undefined;
  readonly logBytes: number;
  readonly tick: number;
  readonly checkpointTick: number;
  /** A run that cannot be continued is ranked by the rounds in its checkpoint. */
  readonly rounds: number | undefined;
  readonly isProven: boolean;
}

/** Works out what storage lacks of one room. */
export class RoomDelta {
  /** The number of the latest checkpoint that was made, and what the latest write that was confirmed held. */
  private revision = 0;
  private stored: Stored;
  private waiters: { readonly revision: number; readonly resolve: () => void }[] = [];
  private wasProven = false;
  private readonly opened: { readonly atMs: number; readonly tick: number };

  constructor(
    private readonly room: RoomIdentity,
    private readonly recorder: RunRecorder,
    private readonly owner: string,
    private readonly limits: Limits,
  ) {
    this.opened = { atMs: performance.now(), tick: room.controller.run?.tick ?? 0 };
    this.stored = { ...this.current(), revision: undefined, logBytes: room.storedBytes ?? 0 };
  }

  /** Whether the room has been seen to work since it was restored. Until then a crash counts against it. */
  get isProven(): boolean {
    const { epoch, controller } = this.room;
    const { run } = controller;
    const hasPlayed = (run?.tick ?? 0) !== this.opened.tick;
    const isAboutToPlay =
      run && !run.result && (!run.isPaused || (controller instanceof Party && controller.attendance.isRejoining));
    const hasLasted = !isAboutToPlay || performance.now() - this.opened.atMs > PROVEN_MS;
    return (this.wasProven ||= epoch === 0 || hasPlayed || hasLasted);
  }

  get isUrgent(): boolean {
    const { revision, run } = this.room.controller;
    return revision !== this.stored.revision || (run?.tick ?? 0) - this.stored.tick > URGENT_TICKS;
  }

  get isCheckpointDue(): boolean {
    return (this.room.controller.run?.tick ?? 0) - this.stored.checkpointTick >= CHECKPOINT_TICKS;
  }

  /** Resolves once the controller as it is now is in the database. */
  confirmed(): Promise<void> {
    const { revision } = this.room.controller;
    return revision === this.stored.revision
      ? Promise.resolve()
      : new Promise((resolve) => this.waiters.push({ revision, resolve }));
  }

  /** Makes the next write a checkpoint, which also says again who owns the room. With `log`, it has the whole log too. */
  invalidate(log?: "log"): void {
    this.stored = { ...this.stored, revision: undefined, ...(log && { logBytes: 0 }) };
  }

  /** The journal's next write. Undefined if nothing has changed. */
  next(wantsCheckpoint: boolean): PendingWrite | undefined {
    const [before, now] = [this.stored, this.current()];
    const hasChanged =
      now.revision !== before.revision || now.rounds !== before.rounds || now.isProven !== before.isProven;
    const isCheckpoint = hasChanged || wantsCheckpoint;
    if (!isCheckpoint && now.logBytes === before.logBytes) return undefined;
    const write = isCheckpoint ? this.checkpoint("open", this.owner, this.recorder.record) : this.inputs();
    const pending = this.stored;
    const confirm = (): void => {
      // If the room was invalidated meanwhile, this write may have been passed over for a later one.
      if (this.stored === pending) this.stored = isCheckpoint ? now : { ...now, checkpointTick: before.checkpointTick };
      const isDone = ({ revision }: { revision: number }): boolean => revision <= (now.revision ?? 0);
      for (const { resolve } of this.waiters.filter(isDone)) resolve();
      this.waiters = this.waiters.filter((waiter) => !isDone(waiter));
    };
    return { write, confirm };
  }

  /** The write that is committed together with a run that has ended. */
  withRunStored(runId: string): RoomWrite {
    const { record } = this.recorder;
    return this.checkpoint("open", undefined, record?.id === runId ? { ...record, isStored: true } : record);
  }

  /** The write that leaves the room to any process. */
  release(state: "open" | "left" | "saved"): RoomWrite {
    return this.checkpoint(state, null, this.recorder.record);
  }

  last(row: RoomWrite["row"]): RoomWrite {
    return { id: this.room.id, epoch: this.room.epoch, revision: ++this.revision, row };
  }

  private current(): Stored {
    const { revision, run } = this.room.controller;
    const tick = run?.tick ?? 0;
    const rounds = run && scoreOf(run.driver.simulation.view).rounds;
    return {
      revision,
      runId: run?.id,
      logBytes: run?.log.length ?? 0,
      tick,
      checkpointTick: tick,
      rounds,
      isProven: this.isProven,
    };
  }

  private inputs(): RoomWrite {
    const { id, epoch, controller } = this.room;
    const { run } = controller;
    const bytes = run?.log.since(run.id === this.stored.runId ? this.stored.logBytes : 0);
    const inputs =
      run && bytes?.length
        ? { runId: run.id, end: run.log.length, base64: Buffer.from(bytes).toString("base64") }
        : undefined;
    return { id, epoch, revision: this.revision, inputs };
  }

  private checkpoint(
    given: "open" | "left" | "saved",
    owner: string | null | undefined,
    record: RunRecord | undefined,
  ): RoomWrite {
    const { controller } = this.room;
    const isRejoining = controller instanceof Party && controller.attendance.isRejoining;
    const state = isRejoining && this.room.wasSaved ? "saved" : given;
    const wasLeft = state === "saved" || (state === "left" && !isRejoining);
    const checkpoint = JSON.stringify(checkpointOf(controller, record, wasLeft ? "abandoned" : "interrupted"));
    const row = rowOf(this.room, record, { state, owner }, this.limits);
    this.revision++;
    this.invalidate();
    return { ...this.inputs(), checkpoint, row: this.isProven || owner === null ? { ...row, attempts: 0 } : row };
  }
}
