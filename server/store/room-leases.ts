import { randomUUID } from "node:crypto";
import type { Database, Tables } from "./database.ts";
import { readUpTime } from "./room-clock.ts";
import { fencedTransaction } from "./room-locks.ts";

// A lease only says that a process is alive. What keeps two processes from writing one room is the room's epoch, so
// revoking a lease by mistake loses nothing.

/** How many leases one process watches. Each watches those that follow its own, so that together they cover all. */
const WATCHED_LEASES = 8;

/** `owner` is new at each start of a process, and `place` is the same. */
export type LeaseHolder = Pick<Tables["leases"], "owner" | "place">;
export type SeenLease = Pick<Tables["leases"], "owner" | "term" | "beat">;

/** Resolves to the lease's term, which is new if the lease had been revoked. */
export async function renewLease(db: Database, holder: LeaseHolder): Promise<string> {
  const { term } = await db
    .insertInto("leases")
    .values({ ...holder, term: randomUUID(), beat: 0 })
    .onConflict((conflict) => conflict.column("owner").doUpdateSet((row) => ({ beat: row("leases.beat", "+", 1) })))
    .returning("term")
    .executeTakeFirstOrThrow();
  return term;
}

export const watchLeases = (db: Database, { owner }: LeaseHolder): Promise<SeenLease[]> =>
  db
    .selectFrom("leases")
    .select(["owner", "term", "beat"])
    .where("owner", "!=", owner)
    .orderBy((row) => row("owner", "<", owner))
    .orderBy("owner")
    .limit(WATCHED_LEASES)
    .execute();

/** Ends the leases that match, and frees their rooms. Resolves to how many open rooms that was. */
export async function revokeLeases(db: Database, which: SeenLease | Partial<LeaseHolder>): Promise<number> {
  // Most starts find none, and then need no write lock.
  const found = db.selectFrom("leases").select("owner");
  if (!(await found.where((where) => where.and(which)).executeTakeFirst())) return 0;
  return fencedTransaction(db, async (transaction) => {
    const leases = transaction.deleteFrom("leases").where((where) => where.and(which));
    const owners = (await leases.returning("owner").execute()).map(({ owner }) => owner);
    if (owners.length === 0) return 0;
    const upTimeMs = await readUpTime(transaction);
    const { numUpdatedRows } = await transaction
      .updateTable("rooms")
      .set((row) => ({ owner: null, expiresMs: row("holdMs", "+", upTimeMs) }))
      .where("owner", "in", owners)
      .executeTakeFirst();
    return Number(numUpdatedRows);
  });
}
