import { sql, type ColumnDataType, type CreateTableBuilder } from "kysely";
import type { Database } from "./database.ts";

type Engine = "sqlite" | "postgres";
type Migration = (db: Database, engine: Engine) => Promise<void>;

/** Its columns may not be null. */
function table(
  db: Database,
  name: string,
  columns: Record<string, ColumnDataType>,
): CreateTableBuilder<string, string> {
  return Object.entries(columns).reduce<CreateTableBuilder<string, string>>(
    (builder, [column, type]) => builder.addColumn(column, type, (definition) => definition.notNull()),
    db.schema.createTable(name),
  );
}

const createTables: Migration = async (db, engine) => {
  const [text, integer, real] = ["text", "integer", "double precision"] as const;
  const board = { mode: text, difficulty: text, party: integer, rulesVersion: text, daily: text };
  const result = { outcome: text, seconds: real, rounds: integer, kills: integer, score: real };
  const marks = { isPublic: integer, hasBot: integer, isTuned: integer, isRanked: integer };
  const file = engine === "postgres" ? "bytea" : "blob";
  const index = (name: string, on: string, columns: string[]): { execute(): Promise<void> } =>
    db.schema.createIndex(name).on(on).columns(columns);
  const steps = [
    table(db, "runs", { id: text, endedAt: text, ...board, ...result, ...marks }).addPrimaryKeyConstraint("runsKey", [
      "id",
    ]),
    index("runsByTime", "runs", ["isPublic", "endedAt", "id"]),
    index("runsByRank", "runs", ["isRanked", ...Object.keys(board), "score", "endedAt", "id"]),
    table(db, "players", { runId: text, place: integer, seat: integer, name: text, fromTick: integer })
      .addColumn("bot", text)
      .addColumn("guest", text)
      .addPrimaryKeyConstraint("playersKey", ["runId", "place"]),
    index("playersByGuest", "players", ["guest"]),
    table(db, "boards", { ...board, openedAt: text }).addPrimaryKeyConstraint("boardsKey", Object.keys(board)),
    table(db, "recordings", {
      runId: text,
      endedAt: text,
      isRanked: integer,
      isFilmed: integer,
      size: integer,
      file,
    }).addPrimaryKeyConstraint("recordingsKey", ["runId"]),
    index("recordingsByWorth", "recordings", ["isRanked", "endedAt", "size", "runId"]),
    table(db, "reports", { id: text, createdAt: text, view: text, output: text }).addPrimaryKeyConstraint(
      "reportsKey",
      ["id"],
    ),
  ];
  for (const step of steps) await step.execute();
};

const addGuestsAndSettings: Migration = async (db) => {
  const steps = [
    table(db, "settings", { name: "text", value: "text" }).addPrimaryKeyConstraint("settingsKey", ["name"]),
    table(db, "profiles", { guest: "text", profile: "text" }).addPrimaryKeyConstraint("profilesKey", ["guest"]),
    table(db, "mergedGuests", { guest: "text", owner: "text" }).addPrimaryKeyConstraint("mergedGuestsKey", ["guest"]),
    db.schema.createIndex("mergedGuestsByOwner").on("mergedGuests").column("owner"),
    db.schema.alterTable("players").addColumn("isWithdrawn", "integer", (column) => column.notNull().defaultTo(0)),
  ];
  for (const step of steps) await step.execute();
  // A database that holds more than the default cap had a higher one, which was not stored. It keeps what it holds.
  const { rows } = await sql<{ total: unknown }>`select sum(size) as total from recordings`.execute(db);
  const heldMb = Math.ceil(Number(rows[0]?.total) / 1e6);
  if (heldMb > 1000) await sql`insert into settings values ('maxRecordingBytes', ${String(heldMb * 1e6)})`.execute(db);
};

const addProgress: Migration = async (db) => {
  for (const column of ["reached", "routeLength"])
    await db.schema.alterTable("runs").addColumn(column, "integer").execute();
};

/**
 * A database's version is how many of these it has had. Append to the list, and never change an entry. Only add to the
 * tables, because during a rolling upgrade the version before is still writing to them.
 */
const MIGRATIONS: readonly Migration[] = [createTables, addGuestsAndSettings, addProgress];

/** Any number that no other user of the database locks. */
const MIGRATION_LOCK = 0x616e63;

async function versionOf(db: Database): Promise<number> {
  const { rows } = await sql<{ version: number }>`select version from migrations`.execute(db);
  return Math.max(0, ...rows.map(({ version }) => version));
}

/** All or nothing. Kysely's own migrator is not used, because on SQLite it works outside a transaction. */
export async function migrate(db: Database, engine: Engine): Promise<void> {
  // A database that is up to date is only read, so it opens while another process is writing.
  if ((await versionOf(db).catch(() => 0)) === MIGRATIONS.length) return;
  await db.transaction().execute(async (transaction) => {
    if (engine === "postgres") await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
    await sql`create table if not exists migrations (version integer primary key)`.execute(transaction);
    const found = await versionOf(transaction);
    if (found > MIGRATIONS.length)
      throw new Error(
        `it is from a newer version of Anchor (schema ${found}, and this reads up to ${MIGRATIONS.length})`,
      );
    for (const [done, migration] of MIGRATIONS.entries()) {
      if (done < found) continue;
      await migration(transaction, engine);
      await sql`insert into migrations values (${done + 1})`.execute(transaction);
    }
  });
}
