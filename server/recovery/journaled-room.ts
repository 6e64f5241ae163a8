import { setTimeout as sleep } from "node:timers/promises";
import type { Invite } from "../../shared/protocol/party.ts";
import type { Ending, SaveView } from "../../shared/protocol/runs.ts";
import type { CloseReason } from "../../shared/protocol/wire/messages.ts";
import type { Limits } from "../rooms/limits.ts";
import { Party } from "../rooms/party.ts";
import type { RoomController } from "../rooms/room-controller.ts";
import type { FinishedRun, RunRecord } from "../rooms/run-metadata.ts";
import { RunRecorder } from "../rooms/run-recorder.ts";
import type { StoredRoom } from "../rooms/room-storage.ts";
import type { RoomWrite } from "../store/room-writes.ts";
import type { SaveQueue } from "../store/save-queue.ts";
import { runSaveOf } from "../store/saves.ts";
import type { Journal, JournalEntry } from "./journal.ts";
import { RoomDelta, type RoomIdentity } from "./room-delta.ts";
import { finalRow } from "./room-row.ts";

/** The longest that an ending is kept from clients, or a closing room kept open, while it is being stored. */
const STORING_MS = 1000;

export interface JournalServices {
  readonly journal: Journal;
  readonly saves: SaveQueue;
  readonly limits: Limits;
}

/** Keeps one room in storage: it gives the journal the room's changes, stores its runs, and makes its last write. */
export class JournaledRoom implements StoredRoom, JournalEntry {
  readonly id: string;
  readonly epoch: number;
  readonly invite: Invite;
  readonly controller: RoomController;
  readonly delta: RoomDelta;
  private readonly recorder: RunRecorder;
  private onSaveChange: () => void = () => undefined;
  private onLost: () => void = () => undefined;
  /** Runs that have ended and are not in the database yet. */
  private unstoredRuns = 0;
  private endedMs = -Infinity;
  /** The room's last write, which the save of a run that ends with the room carries. */
  private lastWrite: RoomWrite | undefined;
  private closing: Promise<void> | undefined;
  private isLost = false;

  constructor(
    identity: RoomIdentity,
    private readonly services: JournalServices,
    restored?: RunRecord,
  ) {
    ({ id: this.id, epoch: this.epoch, invite: this.invite, controller: this.controller } = identity);
    this.recorder = new RunRecorder(
      this.controller,
      (run, report) => this.storeRun(run, report),
      () => this.onSaveChange(),
      restored,
    );
    this.delta = new RoomDelta(identity, this.recorder, services.journal.holder.owner, services.limits);
    services.journal.add(this);
  }

  get save(): SaveView | undefined {
    return this.recorder.save;
  }

  get isHoldingEnd(): boolean {
    return this.save?.state === "saving" && performance.now() - this.endedMs < STORING_MS;
  }

  get hasRecord(): boolean {
    this.recorder.note();
    return this.recorder.record !== undefined;
  }

  /** A later checkpoint would replace a run that has ended, so the journal waits until that run is stored. */
  get isWritable(): boolean {
    if (this.lastWrite) return false;
    this.recorder.note();
    return this.unstoredRuns === 0;
  }

  listen(onSaveChange: () => void, onLost: () => void): void {
    [this.onSaveChange, this.onLost] = [onSaveChange, onLost];
    if (this.isLost) onLost();
  }

  note(): void {
    if (this.isLost) return;
    this.recorder.note();
    if (this.delta.isUrgent) this.services.journal.hurry(this);
  }

  stored(): Promise<void> {
    return this.delta.isUrgent ? this.services.journal.written(this) : Promise.resolve();
  }

  lose(): void {
    this.isLost = true;
    this.onLost();
  }

  async close(reason: CloseReason): Promise<void> {
    if (this.isLost || this.lastWrite) return;
    const party = this.controller instanceof Party ? this.controller : undefined;
    if (reason === "serverStopped" || reason === "saved" || (reason === "expired" && party?.isWaiting)) {
      party?.run?.flushInput();
      this.recorder.note();
      this.lastWrite = this.delta.release(reason === "expired" ? "left" : reason === "saved" ? reason : "open");
      return this.saveLastWrite(this.lastWrite);
    }
    // After a fault the controller may throw again, so it is not asked for anything new.
    if (reason !== "roomFailed") this.recorder.note();
    return this.end(reason === "expired" || reason === "idle" ? "abandoned" : "interrupted");
  }

  /** Closes the room for good, and stores the run that is under way in it. */
  end(ending: Ending): Promise<void> {
    this.lastWrite = this.delta.last(finalRow(this.invite, "closed"));
    this.recorder.end(ending);
    return this.closing ?? this.saveLastWrite(this.lastWrite);
  }

  private saveLastWrite(room: RoomWrite): Promise<void> {
    return this.storeLast({ kind: "room", id: `${room.id}-${room.epoch}`, room });
  }

  private async storeLast(
    save: Parameters<SaveQueue["add"]>[0],
    report?: (state: SaveView["state"]) => void,
  ): Promise<void> {
    const tried = new AbortController();
    await this.services.saves.add(save, (state) => {
      if (state === "saved") this.services.journal.remove(this);
      report?.(state);
      tried.abort();
    });
    await sleep(STORING_MS, undefined, { signal: tried.signal }).catch(() => undefined);
  }

  private storeRun(run: FinishedRun, report: (state: SaveView["state"]) => void): void {
    if (this.lastWrite) return void (this.closing = this.storeLast(runSaveOf(run, this.lastWrite), report));
    this.unstoredRuns++;
    this.endedMs = performance.now();
    void this.services.saves.add(runSaveOf(run, this.delta.withRunStored(run.id)), (state) => {
      if (state === "saved") this.unstoredRuns--;
      report(state);
    });
  }
}
