import type { SavedRun } from "../../shared/protocol/runs.ts";
import type { Database } from "./database.ts";
import { claimRoom, findRoom, type ClaimedRoom, type RoomRow } from "./room-claims.ts";
import { advanceUpTime } from "./room-clock.ts";
import { revokeLeases, watchLeases, type LeaseHolder, type SeenLease } from "./room-leases.ts";
import { listSaves, sweepRooms } from "./room-waiting.ts";
import { writeRooms, type RoomWrite } from "./room-writes.ts";

/** The part of the `Store` that keeps rooms and leases. */
export class RoomStore {
  constructor(protected readonly db: Database) {}

  writeRooms(holder: LeaseHolder, writes: readonly RoomWrite[]): ReturnType<typeof writeRooms> {
    return writeRooms(this.db, holder, writes);
  }

  watchLeases(holder: LeaseHolder): Promise<SeenLease[]> {
    return watchLeases(this.db, holder);
  }

  revokeLeases(which: SeenLease | Partial<LeaseHolder>): Promise<number> {
    return revokeLeases(this.db, which);
  }

  findRoom(code: string, guestToken?: string): ReturnType<typeof findRoom> {
    return findRoom(this.db, code, guestToken);
  }

  claimRoom(holder: LeaseHolder, seen: RoomRow): Promise<ClaimedRoom | undefined> {
    return claimRoom(this.db, holder, seen);
  }

  advanceUpTime(seenMs: number | undefined, byMs: number): Promise<number> {
    return advanceUpTime(this.db, seenMs, byMs);
  }

  sweepRooms(upTimeMs: number, most: number): Promise<RoomRow[] | undefined> {
    return sweepRooms(this.db, upTimeMs, most);
  }

  savedRuns(guestToken: string): Promise<SavedRun[]> {
    return listSaves(this.db, guestToken);
  }
}
