import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import type { Archive } from "../store/archive.ts";
import type { LeaseHolder } from "../store/room-leases.ts";
import type { PendingWrite, RoomDelta, RoomIdentity } from "./room-delta.ts";
import { inSlices } from "./slices.ts";

/** With the time that a commit takes, this is the most play that a crash can lose. */
export const JOURNAL_MS = 1000;
/** Urgent writes that come within this time share one commit. */
const GROUP_MS = 20;
/** The share of its rooms for which a process makes a routine checkpoint in one turn, so that they do not bunch up. */
const CHECKPOINT_SHARE = 0.1;

export interface JournalEntry extends RoomIdentity {
  readonly delta: RoomDelta;
  readonly isWritable: boolean;
  /** Another process has claimed the room. */
  lose(): void;
}

/** Writes the changes of all of a process's rooms in one transaction a second, which also renews its lease. */
export class Journal {
  readonly holder: LeaseHolder;
  /** How many writes in a row have failed. */
  private failures = 0;
  private readonly rooms = new Map<string, JournalEntry>();
  private readonly urgent = new Set<JournalEntry>();
  /** The rooms with a run that have had an urgent write since the last turn. Each gets one, since it is costly. */
  private readonly hurried = new Set<JournalEntry>();
  private term: string | undefined;
  private readonly turns = setInterval(() => this.request("all"), JOURNAL_MS);
  private groupTimer: NodeJS.Timeout | undefined;
  private writing: Promise<void> | undefined;
  private queued: "all" | "urgent" | undefined;
  private isClosed = false;

  /** `place` is the same when the process is started again. */
  constructor(
    private readonly archive: Archive,
    place: string,
    private readonly log: Logger,
  ) {
    this.holder = { owner: randomUUID(), place };
  }

  /** One failure proves nothing, because the write that was under way during a freeze always fails. */
  get isFailing(): boolean {
    return this.failures > 1;
  }

  get entries(): JournalEntry[] {
    return [...this.rooms.values()];
  }

  /** A room that has closed is held until its last write is in the database. */
  holds(id: string): boolean {
    return this.rooms.has(id);
  }

  add(room: JournalEntry): void {
    this.rooms.set(room.id, room);
  }

  remove(room: JournalEntry): void {
    if (this.rooms.get(room.id) === room) this.rooms.delete(room.id);
  }

  /** Closes a room that another process has claimed. */
  lose(room: JournalEntry): void {
    this.log.warn({ room: room.invite.short }, "Another process has taken over a room");
    this.remove(room);
    room.lose();
  }

  /** Writes a room without waiting for the next turn. */
  hurry(room: JournalEntry): void {
    if (this.isFailing || this.hurried.has(room) || this.urgent.has(room)) return;
    this.urgent.add(room);
    this.groupTimer ??= setTimeout(() => {
      this.groupTimer = undefined;
      this.request("urgent");
    }, GROUP_MS);
  }

  /** Writes a room without waiting for the next turn, however often it has asked. */
  insist(room: JournalEntry): void {
    this.hurried.delete(room);
    this.hurry(room);
  }

  /** A new term means that the lease was revoked, so any room may have been claimed. Writing them all finds out. */
  noteTerm(term: string): void {
    const isNew = this.term !== undefined && term !== this.term;
    this.term = term;
    if (!isNew || this.rooms.size === 0) return;
    this.log.warn({ rooms: this.rooms.size }, "This process had lost its lease");
    for (const room of this.rooms.values()) room.delta.invalidate("log");
    this.request("all");
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.turns);
    clearTimeout(this.groupTimer);
  }

  private request(scope: "all" | "urgent"): void {
    if (this.queued !== "all") this.queued = scope;
    this.writing ??= this.drain();
  }

  private async drain(): Promise<void> {
    for (let scope = this.queued; scope && !this.isClosed; scope = this.queued) {
      this.queued = undefined;
      await this.write(scope === "all");
    }
    this.writing = undefined;
  }

  private async write(isTurn: boolean): Promise<void> {
    const rooms = isTurn ? this.entries : [...this.urgent].filter(({ delta }) => delta.isUrgent);
    this.urgent.clear();
    if (isTurn) this.hurried.clear();
    else for (const room of rooms) if (room.controller.run) this.hurried.add(room);
    // A process with no rooms needs no lease, so an idle server writes nothing.
    if (rooms.length > 0) await this.commit(rooms, isTurn ? Math.ceil(rooms.length * CHECKPOINT_SHARE) : 0);
  }

  /** Yields after each room. At most `checkpoints` of the rooms get a routine checkpoint. */
  private *changesOf(rooms: readonly JournalEntry[], checkpoints: number): Generator<undefined, PendingWrite[]> {
    const changes: PendingWrite[] = [];
    for (const room of rooms) {
      try {
        const isWritable = this.rooms.get(room.id) === room && room.isWritable;
        const change = isWritable && room.delta.next(room.delta.isCheckpointDue && checkpoints-- > 0);
        if (change) changes.push(change);
      } catch (error) {
        this.log.error({ err: error, room: room.invite.short }, "A room could not be journaled");
      }
      yield;
    }
    return changes;
  }

  private async commit(rooms: readonly JournalEntry[], checkpoints: number): Promise<void> {
    const changes = await inSlices(this.changesOf(rooms, checkpoints));
    try {
      const { term, lost } = await this.archive.ask(
        "writeRooms",
        this.holder,
        changes.map(({ write }) => write),
      );
      for (const room of rooms) if (lost.includes(room.id)) this.lose(room);
      for (const { write, confirm } of changes) if (!lost.includes(write.id)) confirm();
      if (this.isFailing) this.log.info("Rooms are being journaled again");
      this.failures = 0;
      this.noteTerm(term);
    } catch (error) {
      if (++this.failures === 2 && !this.isClosed)
        this.log.warn({ cause: (error as Error).message }, "Rooms cannot be journaled, so a crash would rewind them");
    }
  }
}
