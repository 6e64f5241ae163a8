import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { Kysely, PostgresDialect, SqliteDialect, type Dialect } from "kysely";
import type { Difficulty, Mode, PersonaName } from "../../shared/protocol/names.ts";
import type { Ending } from "../../shared/protocol/runs.ts";
import { migrate } from "./migrations.ts";

/** SQLite has no booleans. */
type Bit = number;
/** SQLite gives an `ArrayBuffer` back. */
type Blob = Buffer | ArrayBuffer;

/** `daily` is empty for a run on no daily seed. */
interface BoardKey {
  mode: Mode;
  difficulty: Difficulty;
  party: number;
  rulesVersion: string;
  daily: string;
}

/** Times are ISO 8601 text in UTC, which sorts by time. */
export interface Tables {
  runs: BoardKey & {
    id: string;
    endedAt: string;
    outcome: Ending;
    seconds: number;
    rounds: number;
    kills: number;
    isPublic: Bit;
    hasBot: Bit;
    isTuned: Bit;
    isRanked: Bit;
    /** Lower is better. */
    score: number;
  };
  players: {
    runId: string;
    place: number;
    seat: number;
    name: string;
    bot: PersonaName | null;
    fromTick: number;
    /** The hash of the guest's token. */
    guest: string | null;
  };
  boards: BoardKey & { openedAt: string };
  recordings: { runId: string; endedAt: string; isRanked: Bit; isFilmed: Bit; size: number; file: Blob };
  reports: { id: string; createdAt: string; view: string; output: string };
}

export type Database = Kysely<Tables>;

export interface DatabasePlace {
  readonly dataDir: string;
  /** A PostgreSQL URL. With one, `dataDir` is not used. */
  readonly databaseUrl?: string | undefined;
}

export const sqliteFile = (dataDir: string): string => join(dataDir, "anchor.db");

/** How long to wait for a connection or a lock. A save that times out is tried again. */
const PATIENCE_MS = 3000;
const QUERY_MS = 30_000;

async function sqlite(file: string): Promise<Dialect> {
  const { default: Sqlite } = await import("libsql");
  mkdirSync(dirname(file), { recursive: true });
  // The default journal and `synchronous` put each commit on the disk, and leave one file to back up.
  return new SqliteDialect({ database: new Sqlite(file, { timeout: PATIENCE_MS }) });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { Pool } = await import("pg");
  const pool = new Pool({ connectionString, max: 4, connectionTimeoutMillis: PATIENCE_MS, query_timeout: QUERY_MS });
  // A connection that breaks fails its query, if it has one. Unheard, the event would also end the thread.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({ pool });
}

/** Opens it and brings its tables up to date. */
export async function openDatabase({ dataDir, databaseUrl }: DatabasePlace): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: await (databaseUrl ? postgres(databaseUrl) : sqlite(sqliteFile(dataDir))) });
  try {
    await migrate(db, databaseUrl ? "postgres" : "sqlite");
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}
