import { PostgresAdapter, sql } from "kysely";
import type { Database, Tables } from "./database.ts";

/** PostgreSQL ends a transaction that stands still for this long, so a frozen process's locks go before its lease does. */
const IDLE_TRANSACTION_MS = 3000;

const isPostgres = (db: Database): boolean => db.getExecutor().adapter instanceof PostgresAdapter;

/** A transaction that may lock rooms or leases. */
export const fencedTransaction = <Result>(
  db: Database,
  work: (transaction: Database) => Promise<Result>,
): Promise<Result> =>
  db.transaction().execute(async (transaction) => {
    if (isPostgres(db))
      await sql`set local idle_in_transaction_session_timeout = ${sql.lit(IDLE_TRANSACTION_MS)}`.execute(transaction);
    return work(transaction);
  });

export type RoomFence = Pick<Tables["rooms"], "id" | "epoch" | "revision" | "runId" | "owner">;

/** Reads rooms, and keeps other processes from claiming them until the transaction ends. SQLite has locked everything. */
export async function lockRooms(transaction: Database, ids: readonly string[]): Promise<Map<string, RoomFence>> {
  if (ids.length === 0) return new Map();
  const rows = await transaction
    .selectFrom("rooms")
    .select(["id", "epoch", "revision", "runId", "owner"])
    .where("id", "in", ids)
    .$if(isPostgres(transaction), (query) => query.orderBy("id").forUpdate())
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** Locks a room without waiting, and resolves to false if another process has it locked. */
export async function tryLockRoom(transaction: Database, id: string): Promise<boolean> {
  if (!isPostgres(transaction)) return true;
  const query = transaction.selectFrom("rooms").select("id").where("id", "=", id).forUpdate().skipLocked();
  return (await query.execute()).length > 0;
}
