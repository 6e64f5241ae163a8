import { CompiledQuery, sql } from "kysely";
import { afterAll, beforeAll, expect } from "vitest";
import { scratchDir } from "../server/cli/anchor.ts";
import { scaleSuite } from "../server/store/scale-suite.ts";
import { createDatabase, startPostgres } from "./support/postgres.ts";

/** One step of counting a rank reads 5,000 entries of an index, and nothing else reads as many. */
const MOST_ROWS_READ = 6000;

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres?.close());

const nodesOf = (node) => [node, ...(node.Plans ?? []).flatMap(nodesOf)];
const rowsReadBy = (node) => (node["Actual Rows"] + (node["Rows Removed by Filter"] ?? 0)) * node["Actual Loops"];

/** Runs the statement, takes it back, and counts the rows that its plan read. */
async function check(db, statement) {
  // The recordings' total size is the one answer that needs every row.
  if (statement.sql.startsWith('select sum("size")')) return;
  const transaction = await db.startTransaction().execute();
  const explain = CompiledQuery.raw(`explain (analyze, format json) ${statement.sql}`, [...statement.parameters]);
  const { rows } = await transaction.executeQuery(explain).finally(() => transaction.rollback().execute());
  const scans = nodesOf(rows[0]["QUERY PLAN"][0].Plan).filter((node) => node["Relation Name"] ?? node["Index Name"]);
  const described = scans.map(
    (node) => `${node["Node Type"]} ${node["Index Name"] ?? node["Relation Name"]}: ${rowsReadBy(node)}`,
  );

  expect(Math.max(...scans.map(rowsReadBy)), [statement.sql, ...described].join("\n")).toBeLessThan(MOST_ROWS_READ);
}

scaleSuite(async () => ({ dataDir: scratchDir(), databaseUrl: await createDatabase(postgres) }), {
  runs: 100_000,
  // PostgreSQL does this by itself, a minute or so after a table has grown.
  prepare: (db) => sql`analyze`.execute(db),
  check,
});
