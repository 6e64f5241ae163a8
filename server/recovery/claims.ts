import type { Logger } from "pino";
import { RefusedError, type Invite } from "../../shared/protocol/party.ts";
import type { Ending } from "../../shared/protocol/runs.ts";
import type { Archive } from "../store/archive.ts";
import type { ClaimedRoom, RoomRow } from "../store/room-claims.ts";
import { runSaveOf } from "../store/saves.ts";
import { unfinishedRunOf, type Checkpoint } from "./checkpoint.ts";
import { JournaledRoom, type JournalServices } from "./journaled-room.ts";
import { restoreController, type RestoreOptions } from "./restore.ts";
import { finalRow } from "./room-row.ts";

/**
 * For each count of failed attempts, how many unproven rooms a process may have when it restores such a room. A room
 * that kills its process takes its neighbours with it, so the groups shrink until it is alone. After that it is set aside.
 */
const UNPROVEN_ALLOWED = [Infinity, Infinity, Infinity, 16, 4, 1];

export interface ClaimServices extends JournalServices, RestoreOptions {
  readonly archive: Archive;
  readonly log: Logger;
}

/** Claims rooms that wait in storage, and restores them or sets them aside. */
export class RoomClaims {
  /** The work under way on each room, by its id. */
  private readonly pending = new Map<string, Promise<unknown>>();

  constructor(private readonly services: ClaimServices) {}

  /** The work that this process is doing on a room that it has claimed, if any. */
  workOn({ id }: RoomRow): Promise<unknown> | undefined {
    return this.pending.get(id);
  }

  /** Restores a room and passes it to `use`. Rejects with a `RefusedError` or a `StorageError`. */
  take(
    seen: RoomRow,
    invite: Invite,
    use: (room: JournaledRoom, ending: Ending) => Promise<unknown>,
  ): Promise<unknown> {
    const { journal, saves } = this.services;
    const unproven = this.pending.size + journal.entries.filter(({ delta }) => !delta.isProven).length;
    const isHeld =
      this.pending.has(seen.id) ||
      journal.holds(seen.id) ||
      (seen.owner ?? journal.holder.owner) !== journal.holder.owner;
    if (isHeld || saves.isResuming || unproven >= (UNPROVEN_ALLOWED[seen.attempts] ?? Infinity))
      return Promise.reject(new RefusedError("unreachable"));
    const work = this.claim(seen, invite, use).finally(() => this.pending.delete(seen.id));
    this.pending.set(seen.id, work);
    return work;
  }

  private async claim(
    seen: RoomRow,
    invite: Invite,
    use: (room: JournaledRoom, ending: Ending) => Promise<unknown>,
  ): Promise<unknown> {
    const { archive, journal, log } = this.services;
    const claimed = await archive.ask("claimRoom", journal.holder, seen);
    if (!claimed) throw new RefusedError("unreachable");
    journal.noteTerm(claimed.term);
    const { row, inputs } = claimed;
    const checkpoint = claimed.checkpoint === undefined ? undefined : (JSON.parse(claimed.checkpoint) as Checkpoint);
    let room: JournaledRoom;
    try {
      if (!checkpoint) throw new Error("its checkpoint is damaged");
      if (seen.attempts >= UNPROVEN_ALLOWED.length) throw new Error(`${seen.attempts} processes have died with it`);
      const kept = await this.restore(checkpoint, inputs);
      const identity = {
        id: row.id,
        epoch: row.epoch,
        invite,
        wasSaved: row.state === "saved",
        storedBytes: inputs.length,
      };
      room = new JournaledRoom({ ...identity, controller: kept.controller }, this.services, kept.record);
    } catch (error) {
      log.warn({ room: row.short, run: row.runId, cause: (error as Error).message }, "A room was set aside");
      await this.setAside(claimed, checkpoint);
      throw new RefusedError(row.ticks === null ? "expired" : "interrupted");
    }
    // The lease may have been revoked while the log was replayed, which the room's first write finds out.
    return use(room, checkpoint.ending);
  }

  /** A party whose last run has been stored needs nothing of it but the results screen, so it can do without. */
  private async restore(checkpoint: Checkpoint, inputs: Uint8Array) {
    const { record, controller } = checkpoint;
    try {
      return { controller: await restoreController(checkpoint, inputs, this.services), record };
    } catch (error) {
      if (!record?.isStored || controller.kind !== "party" || controller.settings.kind !== "coop") throw error;
      return { controller: await restoreController({ ...checkpoint, run: undefined }, inputs, this.services) };
    }
  }

  private async setAside({ row, inputs }: ClaimedRoom, checkpoint: Checkpoint | undefined): Promise<void> {
    const { id, epoch, runId, ticks } = row;
    const room = {
      id,
      epoch,
      revision: 1,
      row: ticks === null ? finalRow(row, epoch) : finalRow(row, epoch, "interrupted", runId),
    };
    const run = checkpoint && unfinishedRunOf(checkpoint, inputs, "interrupted");
    await this.services.archive.ask("save", run ? await runSaveOf(run, room) : { kind: "room", id, room });
  }
}
