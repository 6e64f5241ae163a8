import Sqlite from "libsql";
import { expect } from "vitest";
import { scratchDir } from "../cli/anchor.ts";
import { scaleSuite } from "./scale-suite.ts";

/** The indexes that are searched by the whole of a key, so that they give a few rows. */
const BY_KEY = /\((id|runId|guest|name|owner|rowid)=\?( AND place=\?)?\)$/;

/** An empty copy of the tables. libsql leaves the plan of a write unfinished, after which its connection cannot commit. */
const planner = new Sqlite(":memory:");

async function prepare(db) {
  for (const row of await db.selectFrom("sqlite_master").select("sql").execute()) planner.exec(row.sql ?? "");
}

function check(_db, { sql, parameters, filter = {} }) {
  const rows = planner.prepare(`explain query plan ${sql}`).all(parameters);
  const steps = rows.map(({ detail }) => detail);
  const reads = steps.filter((step) => /^(SCAN|SEARCH) (?!(listed|merged|rest|counted)\b)/.test(step));
  const described = `${sql}\n${steps.join("\n")}`;
  const ranges = reads.filter((step) => !BY_KEY.test(step));

  expect(reads.length, described).toBeGreaterThan(0);
  for (const step of reads) {
    // The recordings' total size, and the first batch of a trim, read an index from its start.
    if (step !== "SCAN recordings USING COVERING INDEX recordingsByWorth")
      expect(step, described).toMatch(/^SEARCH .* USING (?!AUTOMATIC)/);
  }
  // A range must come out in order. Only the merge of a list's ranges, and the page that is fetched by its ids, are sorted.
  const sorts = steps.filter((step) => /TEMP B-TREE/.test(step)).length;
  if (ranges.length > 0 && !sql.includes("as merged")) expect(sorts, described).toBe(0);
  if (sql.includes("as merged")) {
    const index = ["runsListed", ...["mode", "rulesVersion", "daily"].filter((name) => name in filter)].join("_");
    for (const step of ranges) expect(step, described).toContain(`INDEX ${index} (<expr>=?`);
    const sortedRanges = rows.filter(
      (row) =>
        /TEMP B-TREE/.test(row.detail) &&
        rows.some((read) => read.parent === row.parent && ranges.includes(read.detail)),
    );
    expect(sortedRanges, described).toEqual([]);
  }
  // A later page starts at its cursor, and does not read its way there.
  if (/\) [<>] \(\?/.test(sql) && ranges.length > 0) expect(ranges.join(), described).toMatch(/\)[<>]\(\?/);
}

// The server never runs ANALYZE, and without it SQLite's plans are the same at any size.
scaleSuite(() => ({ dataDir: scratchDir() }), { runs: 4000, prepare, check });
