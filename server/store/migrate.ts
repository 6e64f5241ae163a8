import { sql, type ColumnDefinitionBuilder, type CreateTableBuilder } from "kysely";
import type { Database } from "./database.ts";
import { SCHEMA, type AnyTableSpec, type ColumnSpec } from "./schema.ts";

type Engine = "sqlite" | "postgres";

interface Statement {
  execute(): Promise<unknown>;
}

/** Raise it only for a change that the previous version could not work with, which then refuses the database. */
const FORMAT = 2;

/** The key of PostgreSQL's advisory lock. Any number will do that no other user of the database locks. */
const MIGRATION_LOCK = 0x616e63;

/** Each table and index, with each of its columns. */
const CATALOGUE_QUERIES = {
  sqlite: sql`select m.name as relation, c.name as "column" from sqlite_master m left join pragma_table_info(m.name) c`,
  postgres: sql`select relname as relation, attname as "column" from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = (select oid from pg_namespace where nspname = current_schema())`,
};

interface FoundSchema {
  /** 0 for an empty database. */
  readonly format: number;
  /** The names of its tables and indexes, and of its columns as `table.column`. */
  readonly names: ReadonlySet<string>;
}

/** Throws if the database is from a newer version. */
async function inspect(db: Database, engine: Engine): Promise<FoundSchema> {
  const rows = (await CATALOGUE_QUERIES[engine].execute(db)).rows as { relation: string; column: string | null }[];
  const names = new Set(rows.flatMap(({ relation, column }) => [relation, `${relation}.${column}`]));
  if (!names.has("migrations")) return { format: 0, names };
  const applied = await sql<{ version: number }>`select version from migrations`.execute(db);
  const version = Math.max(0, ...applied.rows.map((row) => row.version));
  // Unreleased builds after c52e60d made parts of format 2, and numbered them 2 and 3.
  const format = version <= 3 && !names.has("runs.variant") ? Math.min(version, 1) : version;
  if (format > FORMAT)
    throw new Error(`it is from a newer version of Anchor (schema ${format}, and this reads up to ${FORMAT})`);
  return { format, names };
}

/** The statements that create the parts of one table that the database lacks. */
function statementsFor(db: Database, engine: Engine, { names }: FoundSchema, name: string, table: AnyTableSpec) {
  const columns = Object.entries(table.columns).filter(([column]) => !names.has(`${name}.${column}`));
  const definitionOf = ({ type, isNullable, defaultValue }: ColumnSpec) => {
    const build = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => {
      const checked = isNullable ? column : column.notNull();
      return defaultValue === undefined ? checked : checked.defaultTo(defaultValue);
    };
    return [type === "blob" && engine === "postgres" ? "bytea" : type, build] as const;
  };
  const createTable = (): Statement =>
    columns
      .reduce<CreateTableBuilder<string, string>>(
        (builder, [column, spec]) => builder.addColumn(column, ...definitionOf(spec)),
        db.schema.createTable(name),
      )
      .addPrimaryKeyConstraint(`${name}Key`, [...table.primaryKey]);
  const tableStatements: Statement[] = names.has(name)
    ? columns.map(([column, spec]) => db.schema.alterTable(name).addColumn(column, ...definitionOf(spec)))
    : [createTable()];
  const indexStatements = Object.entries(table.indexes ?? {})
    .filter(([index]) => !names.has(index))
    .map(([index, indexed]): Statement => {
      const definition =
        typeof indexed === "string" ? sql.raw(indexed) : sql`(${sql.join(indexed.map((column) => sql.ref(column)))})`;
      return { execute: () => sql`create index ${sql.id(index)} on ${sql.id(name)} ${definition}`.execute(db) };
    });
  return [...tableStatements, ...indexStatements];
}

const missingParts = (db: Database, engine: Engine, found: FoundSchema): Statement[] =>
  Object.entries(SCHEMA).flatMap(([name, table]) => statementsFor(db, engine, found, name, table));

/** Format 1 did not store its cap. One that holds more than the default cap of 1000 MB had a higher one, and keeps it all. */
async function storeImpliedCap(db: Database): Promise<void> {
  const { rows } = await sql<{ total: unknown }>`select sum(size) as total from recordings`.execute(db);
  const heldMb = Math.ceil(Number(rows[0]?.total) / 1e6);
  if (heldMb > 1000) await sql`insert into settings values ('maxRecordingBytes', ${String(heldMb * 1e6)})`.execute(db);
}

/**
 * Brings an empty or older database up to `SCHEMA`, in one transaction. Kysely's own migrator is not used, because on
 * SQLite it works outside a transaction.
 */
export async function migrate(db: Database, engine: Engine): Promise<void> {
  // A database that is up to date is only read, so it opens while another process is writing.
  const before = await inspect(db, engine);
  if (before.format === FORMAT && missingParts(db, engine, before).length === 0) return;
  await db.transaction().execute(async (transaction) => {
    if (engine === "postgres") await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
    // Another process may have migrated it while this one waited for the lock.
    const found = await inspect(transaction, engine);
    for (const statement of missingParts(transaction, engine, found)) await statement.execute();
    if (!found.names.has("settings")) await storeImpliedCap(transaction);
    await sql`create table if not exists migrations (version integer primary key)`.execute(transaction);
    await sql`delete from migrations`.execute(transaction);
    await sql`insert into migrations values (${FORMAT})`.execute(transaction);
  });
}
