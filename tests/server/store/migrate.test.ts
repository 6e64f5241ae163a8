import { readFileSync } from "node:fs";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { openDatabase, sqliteFile } from "../../../server/store/database.ts";
import { scratchDir } from "../cli/anchor.ts";
import { releasedLocation } from "./released-database.ts";
import { storeWith } from "./store-suite.ts";

const migrated = async (location) => (await (await openDatabase(location)).destroy(), location);

function withSqlite({ dataDir }, use) {
  const db = new Sqlite(sqliteFile(dataDir));
  const result = use(db);
  db.close();
  return result;
}

const SCHEMA_QUERY = `select m.name as relation, c.name, c.type, c."notnull", c.dflt_value, c.pk
  from sqlite_master m left join pragma_table_info(m.name) c order by 1, 2`;
const describeSchema = (location) =>
  withSqlite(location, (db) => [db.prepare(SCHEMA_QUERY).all(), db.prepare("select * from migrations").all()]);

const newSchema = async () => describeSchema(await migrated({ dataDir: scratchDir() }));

test("a database of format 1 gets the very tables of a new one, in one step", async () => {
  const upgraded = describeSchema(await migrated(releasedLocation()));

  expect(upgraded).toEqual(await newSchema());
  expect(upgraded[1]).toEqual([{ version: 2 }]);
});

test("a database that an unreleased build numbered 3 opens, and keeps its rows", async () => {
  const location = await migrated(releasedLocation());
  const asThatBuildLeftIt = `alter table runs drop column variant; alter table players drop column hero;
    alter table players drop column weapon; insert into migrations values (1), (3);
    insert into settings values ('maxRecordingBytes', '7')`;
  withSqlite(location, (db) => db.exec(asThatBuildLeftIt));

  expect(describeSchema(await migrated(location))).toEqual(await newSchema());
  expect(withSqlite(location, (db) => db.prepare("select value from settings").all())).toEqual([{ value: "7" }]);
});

test("a table, column or index that format 2 gains later is created at the next start", async () => {
  const location = await migrated(releasedLocation());
  withSqlite(location, (db) => db.exec("drop table profiles; drop index runsByTime; alter table players drop hero"));

  expect(describeSchema(await migrated(location))).toEqual(await newSchema());
});

test("a later version's additions to format 2 are left alone", async () => {
  const location = await migrated(releasedLocation());
  withSqlite(location, (db) => db.exec("create table events (id text); alter table runs add column event text"));
  const before = readFileSync(sqliteFile(location.dataDir));

  expect((await (await storeWith(location)).runs({ limit: 9 })).runs).toHaveLength(3);
  expect(readFileSync(sqliteFile(location.dataDir)).equals(before)).toBe(true);
});

test("format 3 is refused", async () => {
  const location = await migrated({ dataDir: scratchDir() });
  withSqlite(location, (db) => db.exec("insert into migrations values (3)"));

  await expect(openDatabase(location)).rejects.toThrow("from a newer version of Anchor (schema 3");
});
