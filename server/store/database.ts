import { join } from "node:path";
import { Kysely, PostgresDialect, SqliteDialect, type Dialect } from "kysely";
import type { BotName, Difficulty, Mode } from "../../shared/protocol/names.ts";
import type { Ending } from "../../shared/protocol/runs.ts";
import { migrate } from "./migrate.ts";
import { SqliteFile } from "./sqlite.ts";

/** 0 or 1, because SQLite has no booleans. */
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

/**
 * Anyone with its code wakes an `open` room, but only its own players one that was `left` or `saved`. The other two are
 * over, and are kept for a while so that their codes get the right refusal and late writes are fenced.
 */
export type RoomState = "open" | "left" | "saved" | "interrupted" | "closed";

/** Times are ISO 8601 text in UTC, which sorts by time. */
export interface Tables {
  runs: BoardKey & {
    id: string;
    endedAt: string;
    outcome: Ending;
    seconds: number;
    rounds: number;
    /** An Expedition's progress: how many rooms of its main route it reached, and how many there are. */
    reached: number | null;
    routeLength: number | null;
    /** A `RunVariant` as JSON, or null for a run of its mode's own level and tempo. */
    variant: string | null;
    /** `ModeOptions` as JSON, or null for the defaults. */
    options: string | null;
    /** The hero, and the weapon, that every player began with. Empty if they differed. */
    sharedHero?: string;
    sharedWeapon?: string;
    kills: number;
    isPublic: Bit;
    hasBot: Bit;
    isTuned: Bit;
    isRanked: Bit;
    /** The board's sort key. Lower is better. */
    score: number;
  };
  players: {
    runId: string;
    /** The order of arrival in the run, from 0. */
    place: number;
    seat: number;
    name: string;
    bot: BotName | null;
    fromTick: number;
    /** The hash of the guest's token. */
    guest: string | null;
    /** The player has asked for the run to leave the public lists. */
    isWithdrawn: Bit;
    /** Null in runs that were stored before there was a choice of hero and weapon. */
    hero: string | null;
    weapon: string | null;
    /** A copy of the run's, by which a history is indexed. If the writer left it out, the first reader fills it in. */
    endedAt?: string | null;
    /** Null if an earlier version stored the run, until it has been counted toward the guest's progress. */
    isCounted?: Bit | null;
  };
  /** A guest's best in one mode on one difficulty. `medals` has a bit for each of `MEDALS`, and `stage` is as in an `Award`. */
  progress: {
    guest: string;
    mode: Mode;
    difficulty: Difficulty;
    medals: number;
    stage: number;
    seconds: number | null;
  };
  boards: BoardKey & { openedAt: string };
  /** `isFilmed` holds a `BakeState`. `isRanked` is as it was when the run ended. */
  recordings: { runId: string; endedAt: string; isRanked: Bit; isFilmed: number; size: number; file: Blob };
  settings: { name: string; value: string };
  /** `profile` is JSON. */
  profiles: { guest: string; profile: string };
  /** The history of `guest` has been merged into that of `owner`. An owner is never itself a merged guest. */
  mergedGuests: { guest: string; owner: string };
  /** One row for each process that holds rooms. `term` is new each time the row is made, and `beat` rises each second. */
  leases: { owner: string; place: string; term: string; beat: number };
  rooms: {
    id: string;
    /** Its three codes. */
    short: string;
    seat: string;
    watch: string;
    state: RoomState;
    /** The process that holds it. Any process may claim a room that has none. */
    owner: string | null;
    /** Each claim raises it, and a write that names another is refused. */
    epoch: number;
    /** The number of the latest checkpoint in this epoch. */
    revision: number;
    /** Claims since the room was last seen to work. */
    attempts: number;
    /** How long it waits with no owner, and when that ends on the clock of up time. */
    holdMs: number;
    expiresMs: number | null;
    runId: string | null;
    /** How far its run has got, if one is under way. */
    ticks: number | null;
    /** A JSON list of its players' hashed seat and guest tokens. */
    keepers: string;
    /** Whether its short code lets anyone in, as it does in a public room and in a party's lobby. */
    isShortOpen: Bit;
    /** For a solo run: its player's hashed guest token, whether they have dropped, and a `SavedRun` as JSON. */
    guest: string | null;
    isAway: Bit;
    summary: string | null;
  };
  /** `file` is a `Checkpoint` as gzipped JSON. */
  checkpoints: { roomId: string; file: Blob };
  /** The pieces of the input log of a room's run. A piece ends at offset `end`, and pieces may overlap. */
  inputChunks: { runId: string; end: number; bytes: Blob };
  /** `csv` and `ndjson` are the job's rows, gzipped. */
  reports: { id: string; createdAt: string; view: string; output: string; csv: Blob | null; ndjson: Blob | null };
}

/**
 * Whether a recording has its view frames. One that has `failed` keeps its inputs, and is tried again at each start.
 */
export const BakeState = { unbaked: 0, baked: 1, failed: 2 } as const;

export type Database = Kysely<Tables>;

export interface DatabaseLocation {
  readonly dataDir: string;
  /** A PostgreSQL URL. With one, `dataDir` holds only the saves that are waiting for it. */
  readonly databaseUrl?: string | undefined;
  /** Once another thread has set its first value to 1, SQLite refuses every further call. */
  readonly isEnding?: Int32Array;
}

export const sqliteFile = (dataDir: string): string => join(dataDir, "anchor.db");

/** Queries and claims may each hold only this many connections, so one is always left for saves and the journal. */
export const CONNECTIONS_PER_USE = 2;
const POSTGRES_CONNECTIONS = 2 * CONNECTIONS_PER_USE + 1;
const CONNECT_MS = 3000;
const QUERY_MS = 30_000;

async function sqlite(file: string, isEnding: Int32Array | undefined): Promise<Dialect> {
  const { default: Libsql } = await import("libsql");
  return new SqliteDialect({ database: new SqliteFile(Libsql, file, isEnding) });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { Pool } = await import("pg");
  const timeouts = { connectionTimeoutMillis: CONNECT_MS, query_timeout: QUERY_MS };
  const pool = new Pool({ connectionString, max: POSTGRES_CONNECTIONS, ...timeouts });
  // A connection that breaks fails its query, if it has one. Without a listener, the event would also end the thread.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({ pool });
}

/** Opens the database and brings its tables up to date. */
export async function openDatabase({ dataDir, databaseUrl, isEnding }: DatabaseLocation): Promise<Database> {
  const db = new Kysely<Tables>({
    dialect: await (databaseUrl ? postgres(databaseUrl) : sqlite(sqliteFile(dataDir), isEnding)),
  });
  try {
    await migrate(db, databaseUrl ? "postgres" : "sqlite");
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}
