import { gunzipSync } from "node:zlib";
import type { Database, Tables } from "./database.ts";
import { guestsOf } from "./guests.ts";
import { renewLease, type LeaseHolder } from "./room-leases.ts";
import { fencedTransaction, tryLockRoom } from "./room-locks.ts";

export type RoomRow = Tables["rooms"];

export interface ClaimedRoom {
  /** The row after the claim, with its new epoch and count of attempts. */
  readonly row: RoomRow;
  /** The lease's term. */
  readonly term: string;
  /** A `Checkpoint` as JSON, or undefined if it is missing or damaged. */
  readonly checkpoint: string | undefined;
  readonly inputs: Uint8Array;
}

export const isOver = ({ state }: Pick<RoomRow, "state">): boolean => state === "closed" || state === "interrupted";

/** The room with this code, and the hashes of the guests that have been merged with the asker's. */
export async function findRoom(
  db: Database,
  code: string,
  guestToken?: string,
): Promise<{ row: RoomRow; guests: string[] } | undefined> {
  const rows = await db
    .selectFrom("rooms")
    .selectAll()
    .where((where) => where.or({ short: code, seat: code, watch: code }))
    .execute();
  // A short code can be issued again while an earlier room that had it waits in storage.
  const row = rows.find((each) => !isOver(each)) ?? rows[0];
  return row && { row, guests: guestToken ? await guestsOf(db, guestToken) : [] };
}

/** A gap between chunks ends the log, because nothing after one can be replayed. */
async function readInputs(db: Database, runId: string | null): Promise<Uint8Array> {
  const chunks = await db.selectFrom("inputChunks").selectAll().where("runId", "=", runId).orderBy("end").execute();
  const log = new Uint8Array(chunks.at(-1)?.end ?? 0);
  let length = 0;
  for (const { end, bytes } of chunks) {
    const start = end - bytes.byteLength;
    if (start < 0 || start > length) continue;
    log.set(new Uint8Array(bytes), start);
    length = end;
  }
  return log.slice(0, length);
}

async function readCheckpoint(db: Database, roomId: string): Promise<string | undefined> {
  const row = await db.selectFrom("checkpoints").select("file").where("roomId", "=", roomId).executeTakeFirst();
  try {
    return row && gunzipSync(row.file).toString();
  } catch {
    return undefined;
  }
}

/**
 * Takes a room, if it is still as `seen` and no other process holds it. The attempt is committed before the caller
 * touches the checkpoint, so that one which kills its process is counted.
 */
export async function claimRoom(db: Database, holder: LeaseHolder, seen: RoomRow): Promise<ClaimedRoom | undefined> {
  const { owner } = holder;
  const claim = await fencedTransaction(db, async (transaction) => {
    // Waiting for a frozen process's lock while holding the lease's would stop this process's own journal.
    if (!(await tryLockRoom(transaction, seen.id))) return undefined;
    const term = await renewLease(transaction, holder);
    const row = await transaction
      .updateTable("rooms")
      .set({ owner, epoch: seen.epoch + 1, revision: 0, attempts: seen.attempts + 1, expiresMs: null })
      .where((where) => where.and({ id: seen.id, epoch: seen.epoch, revision: seen.revision }))
      .where((where) => where("owner", "is", null).or("owner", "=", owner))
      .returningAll()
      .executeTakeFirst();
    return row && { row, term };
  });
  // PostgreSQL never times out a process that froze while it was being sent a large answer, so these hold no lock.
  return (
    claim && { ...claim, checkpoint: await readCheckpoint(db, seen.id), inputs: await readInputs(db, claim.row.runId) }
  );
}
