import type { SavedRun } from "../../shared/protocol/runs.ts";
import type { Database } from "./database.ts";
import { guestsOf } from "./guests.ts";
import { isOver, type RoomRow } from "./room-claims.ts";
import { fencedTransaction } from "./room-locks.ts";

// The rooms that wait in storage with no process.

/** The most rooms that one sweep handles, so that it is quick. */
const SWEEP_ROOMS = 50;
const LISTED_SAVES = 100;
const WAITING = ["open", "left", "saved"] as const;

/** A guest's solo runs that nobody is playing, the newest first. */
export async function listSaves(db: Database, guestToken: string): Promise<SavedRun[]> {
  const rows = await db
    .selectFrom("rooms")
    .select(["summary", "state"])
    .where("guest", "in", await guestsOf(db, guestToken))
    .where((where) => where("owner", "is", null).or("isAway", "=", 1))
    .orderBy("ticks", "desc")
    .limit(LISTED_SAVES)
    .execute();
  return rows
    .map(({ summary, state }) => ({ ...(JSON.parse(summary ?? "") as SavedRun), isSaved: state === "saved" }))
    .sort((a, b) => b.savedAt.localeCompare(a.savedAt));
}

async function deleteRooms(db: Database, rows: readonly RoomRow[]): Promise<void> {
  const [ids, runIds] = [rows.map(({ id }) => id), rows.flatMap(({ runId }) => runId ?? [])];
  await fencedTransaction(db, async (transaction) => {
    await transaction.deleteFrom("rooms").where("id", "in", ids).execute();
    await transaction.deleteFrom("checkpoints").where("roomId", "in", ids).execute();
    if (runIds.length > 0) await transaction.deleteFrom("inputChunks").where("runId", "in", runIds).execute();
  });
}

/** The rooms past `most`. Those with the least play go first, so that a flood of short runs pushes out no long one. */
async function surplusRooms(db: Database, most: number): Promise<RoomRow[]> {
  const waiting = db.selectFrom("rooms").where("owner", "is", null).where("state", "in", WAITING);
  const { count } = await waiting.select((row) => row.fn.countAll().as("count")).executeTakeFirstOrThrow();
  if (Number(count) <= most) return [];
  return waiting
    .selectAll()
    .orderBy("ticks", (order) => order.asc().nullsFirst())
    .limit(Math.min(SWEEP_ROOMS, Number(count) - most))
    .execute();
}

/**
 * Deletes some rooms that are over and have expired, and resolves to some waiting rooms that the caller must close.
 * Resolves to undefined when there was nothing to do.
 */
export async function sweepRooms(db: Database, upTimeMs: number, most: number): Promise<RoomRow[] | undefined> {
  const expired = await db
    .selectFrom("rooms")
    .selectAll()
    .where("expiresMs", "<=", upTimeMs)
    .limit(SWEEP_ROOMS)
    .execute();
  const over = expired.filter(isOver);
  if (over.length > 0) await deleteRooms(db, over);
  if (expired.length > 0) return expired.filter((row) => !isOver(row));
  const surplus = await surplusRooms(db, most);
  return surplus.length > 0 ? surplus : undefined;
}
