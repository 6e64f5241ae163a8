import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { SqliteDatabase, SqliteStatement } from "kysely";
import type Sqlite from "libsql";

/** How long to wait for another process's lock. */
const LOCK_MS = 3000;
/** The same once a wait has failed. Each wait blocks the thread, so calls would otherwise pile up behind a lock that stays. */
const LOCK_RETRY_MS = 100;

/** Reading the schema's version takes the shared lock. */
const BEGIN_READING = "begin; pragma schema_version";
const BEGIN_WRITING = "begin exclusive";

/** Writes a database under a temporary name and then renames it, so that a crash cannot leave an empty file. */
function copyAtomically(source: Sqlite.Database, file: string): void {
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    source.exec(`vacuum into '${draft.replaceAll("'", "''")}'`);
    if (!existsSync(file)) renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * Adapts a libsql file to Kysely. libsql never resets a prepared statement that has timed out on a lock, and after that
 * its connection commits nothing (libsql-js issues 237 and 238). So every lock is taken first, with `exec`.
 */
export class SqliteFile implements SqliteDatabase {
  private readonly db: Sqlite.Database;
  private lockMs = LOCK_MS;

  /** Creates the file if there is none. The caller passes libsql in, so that a server on PostgreSQL never loads it. */
  constructor(
    Libsql: typeof Sqlite,
    private readonly file: string,
    private readonly isEnding?: Int32Array,
  ) {
    if (!existsSync(file)) copyAtomically(new Libsql(":memory:"), file);
    if (statSync(file).size === 0)
      throw new Error(`${file} is empty (0 bytes). Restore it from a backup, or delete it to start with no history`);
    accessSync(file, constants.W_OK);
    // With the default journal mode and `synchronous`, each commit is durable and there is only one file to back up.
    this.db = new Libsql(file, { timeout: LOCK_MS });
  }

  get inTransaction(): boolean {
    return this.db.inTransaction;
  }

  prepare(sql: string): SqliteStatement {
    if (this.isEnding && Atomics.load(this.isEnding, 0) && !this.inTransaction)
      throw new Error("the server is stopping");
    const control = this.controlOf(sql);
    const statement = control ? undefined : this.db.prepare(sql);
    return {
      reader: (statement as SqliteStatement | undefined)?.reader ?? false,
      all: (values) => this.locked(BEGIN_READING, () => statement?.all(values) ?? []),
      iterate: (values) => this.locked(BEGIN_READING, () => statement?.all(values) ?? []).values(),
      run: (values) => {
        if (statement) return this.locked(BEGIN_WRITING, () => statement.run(values));
        control?.();
        return { changes: 0, lastInsertRowid: 0 };
      },
    };
  }

  /** A file that was deleted while open can still be read, so it is written back before it is closed. */
  close(): void {
    if (!existsSync(this.file)) copyAtomically(this.db, this.file);
    this.db.close();
  }

  private controlOf(sql: string): (() => void) | undefined {
    if (sql === "begin") return () => this.begin(BEGIN_WRITING);
    if (sql === "commit") return () => this.db.exec(sql);
    return sql === "rollback" ? () => this.rollBack() : undefined;
  }

  private begin(statement: string): void {
    let lockMs = LOCK_RETRY_MS;
    try {
      this.db.exec(statement);
      // A reader's lock shuts out only writers, so only a write shows that it has gone.
      lockMs = statement === BEGIN_WRITING ? LOCK_MS : this.lockMs;
    } finally {
      if (lockMs !== this.lockMs) this.db.exec(`pragma busy_timeout = ${lockMs}`);
      this.lockMs = lockMs;
    }
  }

  private locked<Result>(begin: string, work: () => Result): Result {
    if (this.inTransaction) return work();
    try {
      this.begin(begin);
      const result = work();
      this.db.exec("commit");
      return result;
    } finally {
      this.rollBack();
    }
  }

  private rollBack(): void {
    if (this.inTransaction) this.db.exec("rollback");
  }
}
