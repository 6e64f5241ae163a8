import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { RefusedError, type Entry, type Invite } from "../../shared/protocol/party.ts";
import { ADDRESS_SHARE, FairQueue } from "../fair-queue.ts";
import { hashOfToken, normalizeCode } from "../rooms/codes.ts";
import { Party } from "../rooms/party.ts";
import type { RoomController } from "../rooms/room-controller.ts";
import type { RoomHost, RoomStorage, StoredRoom } from "../rooms/room-storage.ts";
import type { Archive } from "../store/archive.ts";
import type { RoomRow } from "../store/room-claims.ts";
import { StorageError } from "../store/store-thread.ts";
import { RoomClaims, type ClaimServices } from "./claims.ts";
import { Journal, JOURNAL_MS } from "./journal.ts";
import { JournaledRoom } from "./journaled-room.ts";
import { LeaseWatcher } from "./lease-watcher.ts";
import type { RestoreOptions } from "./restore.ts";

/** How often the rooms that have waited too long are closed. */
const SWEEP_MS = 60_000;

const inviteOf = ({ short, seat, watch }: RoomRow): Invite => ({ short, seat, watch });

function isKeeper({ keepers }: RoomRow, entry: Entry, guests: readonly string[]): boolean {
  if (entry.way !== "join") return false;
  const hashes = JSON.parse(keepers) as string[];
  return [...guests, hashOfToken(entry.seatToken ?? "")].some((hash) => hashes.includes(hash));
}

/**
 * Lets rooms outlive their process. A room that has lost its process waits in the database, and is restored by whichever
 * process is next asked for its code. So a room that nobody returns to takes no process's memory or time.
 */
export class Recovery implements RoomStorage {
  private readonly services: ClaimServices;
  private readonly claims: RoomClaims;
  private readonly watcher: LeaseWatcher;
  private readonly continuing = new FairQueue({ concurrency: Infinity, share: ADDRESS_SHARE, leastChargeMs: 0 });
  private readonly stopping = new AbortController();
  private upTimeMs: number | undefined;

  constructor(archive: Archive, place: string, options: RestoreOptions, log: Logger) {
    const journal = new Journal(archive, place, log);
    this.services = { ...options, archive, journal, saves: archive.saves, log };
    this.claims = new RoomClaims(this.services);
    this.watcher = new LeaseWatcher(archive, journal.holder, log);
  }

  get isFailing(): boolean {
    return this.services.journal.isFailing;
  }

  async start(): Promise<void> {
    const { soloWaitMs, idleMs } = this.services.limits;
    const sweepMs = Math.min(SWEEP_MS, soloWaitMs, idleMs);
    // The saves that it left on disk are newer than the database, so no other process may have its rooms before them.
    const revoked = this.services.saves
      .resumed()
      .then(() => this.watcher.revokePredecessor())
      .catch(() => undefined);
    if (!this.services.saves.isResuming) await revoked;
    void this.repeat(JOURNAL_MS, () => this.watcher.look());
    void this.repeat(sweepMs, () => this.sweep(sweepMs));
  }

  add(invite: Invite, controller: RoomController): StoredRoom {
    return new JournaledRoom({ id: randomUUID(), epoch: 0, invite, controller }, this.services);
  }

  async restore(entry: Entry & { readonly code: string }, address: string, host: RoomHost): Promise<void> {
    try {
      const found = await this.services.archive.askFor(address)(
        "findRoom",
        normalizeCode(entry.code),
        entry.guestToken,
      );
      if (!found) return;
      const { row, guests } = found;
      // A guess at a private room's short code must neither wake it nor be told from a wrong code.
      if (!row.isShortOpen && normalizeCode(entry.code) === row.short && !isKeeper(row, entry, guests)) return;
      if (row.state !== "saved" && row.state !== "left") return void (await this.wake(row, guests, entry, host));
      // A client can park any number of runs, so continuing one counts as opening a room, and waits for its turn.
      const turn = await this.continuing.take(address);
      await this.wake(row, guests, entry, host, address).finally(() => turn.end());
    } catch (error) {
      // The database may hold the room, so the client must try again.
      throw error instanceof StorageError ? new RefusedError("unreachable") : error;
    }
  }

  /** Stores the run of a room that no process holds as abandoned. Rejects with a `RefusedError` or a `StorageError`. */
  async abandon(row: RoomRow): Promise<void> {
    await this.claims.take(row, inviteOf(row), (room) => room.end("abandoned"));
  }

  /** Call this once every room has been closed. The lease is renewed until `closeArchive` has stored them all. */
  async close(closeArchive: () => Promise<void>): Promise<void> {
    this.stopping.abort();
    await closeArchive().finally(() => this.services.journal.close());
  }

  private async wake(
    row: RoomRow,
    guests: readonly string[],
    entry: Entry,
    host: RoomHost,
    opener?: string,
  ): Promise<unknown> {
    const { state } = row;
    if (state === "interrupted") throw new RefusedError(state);
    if (state === "closed" || (state !== "open" && !isKeeper(row, entry, guests))) throw new RefusedError("expired");
    const underWay = this.claims.workOn(row);
    if (underWay) return underWay;
    if (row.owner === null) host.checkSpace(opener);
    return this.claims.take(row, host.codesFor(inviteOf(row)), async (room) => {
      // The guest may have been merged into another since the run was saved.
      if (room.controller instanceof Party && entry.guestToken)
        for (const player of room.controller.seats.players)
          if (player.guest && guests.includes(player.guest)) player.guest = hashOfToken(entry.guestToken);
      await host.open(room, opener).catch(async (error: unknown) => {
        await room.close(error instanceof RefusedError ? "serverStopped" : "roomFailed");
        throw error;
      });
    });
  }

  /** A room expires one interval late, because it may have begun to wait just before the clock was advanced. */
  private async sweep(intervalMs: number): Promise<void> {
    const { archive, limits } = this.services;
    this.upTimeMs = await archive.ask("advanceUpTime", this.upTimeMs, intervalMs);
    while (!this.stopping.signal.aborted) {
      const rows = await archive.ask("sweepRooms", this.upTimeMs - intervalMs, limits.waitingRooms);
      if (!rows) return;
      let isStuck = rows.length > 0;
      for (const row of rows)
        await this.claims
          .take(row, inviteOf(row), (room, ending) => room.end(ending))
          .then(
            () => (isStuck = false),
            () => undefined,
          );
      if (isStuck) return;
    }
  }

  private async repeat(ms: number, work: () => Promise<void>): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      // The journal reports a database that is down, and the work is tried again anyway.
      await work().catch((error: unknown) => {
        if (!(error instanceof StorageError)) this.services.log.error({ err: error }, "A background task failed");
      });
      await sleep(ms, undefined, { signal }).catch(() => undefined);
    }
  }
}
