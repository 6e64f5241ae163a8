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
import { runSaveOf, type Save } from "../store/saves.ts";
import type { Journal, JournalEntry } from "./journal.ts";
import { RoomDelta, type RoomIdentity } from "./room-delta.ts";
import { finalRow } from "./room-row.ts";
import { waitWhileRunning } from "./wait.ts";

/** The longest that a request for a new seat waits for a slow database, and that a closing room does. */
const STORING_MS = 3000;
/** The longest that a run's start or end is kept from clients, while the database is slow but has not failed. */
const HOLD_MS = 10_000;

type SaveReport = (state: SaveView["state"]) => void;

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
  /** How many of a run's start and end wait for the database before clients may see them. */
  private holds = 0;
  private seenRunId: string | undefined;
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
    this.seenRunId = this.controller.run?.id;
    services.journal.add(this);
  }

  get save(): SaveView | undefined {
    return this.recorder.save;
  }

  get isHolding(): boolean {
    return this.holds > 0;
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
    const runId = this.controller.run?.id;
    if (runId !== undefined && runId !== this.seenRunId) this.hold(this.wait(this.written(), HOLD_MS));
    else if (this.delta.isUrgent) this.services.journal.hurry(this);
    this.seenRunId = runId;
  }

  stored(): Promise<void> {
    return this.wait(this.written(), STORING_MS);
  }

  lose(): void {
    this.isLost = true;
    this.onLost();
  }

  async close(reason: CloseReason): Promise<void> {
    if (this.isLost || this.lastWrite) return;
    const party = this.controller instanceof Party ? this.controller : undefined;
    if (reason === "serverStopped" || reason === "saved" || (reason === "expired" && party?.attendance.isWaiting)) {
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
    this.lastWrite = this.delta.last(finalRow(this.invite, this.epoch));
    this.recorder.end(ending);
    return this.closing ?? this.saveLastWrite(this.lastWrite);
  }

  private saveLastWrite(room: RoomWrite): Promise<void> {
    return this.storeLast({ kind: "room", id: `${room.id}-${room.epoch}`, room });
  }

  private written(): Promise<void> {
    this.services.journal.insist(this);
    return this.delta.confirmed();
  }

  /** Play goes on without the database, so nothing waits for one that is known to be down. */
  private async wait(stored: Promise<unknown>, mostMs: number): Promise<void> {
    await waitWhileRunning(stored, mostMs, () => this.services.journal.isFailing);
  }

  private hold(until: Promise<void>): void {
    this.holds++;
    void until.then(() => {
      this.holds--;
      this.onSaveChange();
    });
  }

  /** `onDisk` resolves once the save has been spooled, and `stored` once the database has answered it. */
  private queue(save: Save | Promise<Save>, report?: SaveReport): { onDisk: Promise<void>; stored: Promise<void> } {
    let answer = (): void => undefined;
    const stored = new Promise<void>((resolve) => (answer = resolve));
    const onDisk = this.services.saves.add(save, (state) => {
      if (state === "fenced") this.services.journal.lose(this);
      else report?.(state);
      if (state !== "retrying") answer();
    });
    return { onDisk, stored };
  }

  private async storeLast(save: Save | Promise<Save>, report?: SaveReport): Promise<void> {
    const { onDisk, stored } = this.queue(save, report);
    void stored.then(() => this.services.journal.remove(this));
    await onDisk;
    await this.wait(stored, STORING_MS);
  }

  private storeRun(run: FinishedRun, report: SaveReport): void {
    if (this.lastWrite) return void (this.closing = this.storeLast(runSaveOf(run, this.lastWrite), report));
    this.unstoredRuns++;
    const { onDisk, stored } = this.queue(runSaveOf(run, this.delta.withRunStored(run.id)), report);
    void stored.then(() => {
      this.unstoredRuns--;
      this.services.journal.insist(this);
    });
    if (run.id === this.controller.run?.id) this.hold(onDisk.then(() => this.wait(stored, HOLD_MS)));
  }
}
