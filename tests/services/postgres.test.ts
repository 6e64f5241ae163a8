import { readdirSync } from "node:fs";
import Sqlite from "libsql";
import { Client } from "pg";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { openDatabase, sqliteFile } from "../../server/store/database.ts";
import { refusal, scratchDir } from "../server/cli/anchor.ts";
import { expectReleasedAnswers, releasedLocation } from "../server/store/released-database.ts";
import { progressSuite } from "../server/store/progress-suite.ts";
import { roomSuite } from "../server/store/room-suite.ts";
import { serverSuite } from "../server/store/server-suite.ts";
import { command } from "../server/store/served.ts";
import { storeSuite } from "../server/store/store-suite.ts";
import { createDatabase, startPostgres } from "./support/postgres.ts";

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
beforeEach(() => postgres.start());
afterAll(() => postgres?.close());

const newLocation = async () => ({ dataDir: scratchDir(), databaseUrl: await createDatabase(postgres) });

storeSuite(newLocation);
progressSuite(newLocation);
roomSuite(newLocation);
serverSuite(newLocation, async () => {
  await postgres.stop();
  return () => postgres.start();
});

/** c52e60d made its tables with the same statements on both databases, apart from the type of a file. */
async function copyReleasedDatabase({ databaseUrl }) {
  const source = new Sqlite(sqliteFile(releasedLocation().dataDir));
  const target = new Client(databaseUrl);
  await target.connect();
  for (const { type, name, sql } of source.prepare("select * from sqlite_master where sql is not null").all()) {
    await target.query(sql.replace(" blob ", " bytea "));
    for (const row of type === "table" ? source.prepare(`select * from ${name}`).all() : []) {
      const values = Object.values(row).map((value) => (value instanceof ArrayBuffer ? Buffer.from(value) : value));
      await target.query(`insert into ${name} values (${values.map((_, index) => `$${index + 1}`).join()})`, values);
    }
  }
  source.close();
  await target.end();
}

test("a database of format 1 gives the answers that c52e60d gave, and every replay", async () => {
  const location = await newLocation();
  await copyReleasedDatabase(location);

  await expectReleasedAnswers(location);
});

test("servers that start together on an empty database all get their tables, and write no file", async () => {
  const location = await newLocation();
  const databases = await Promise.all([1, 2, 3].map(() => openDatabase(location)));

  for (const db of databases) expect(await db.selectFrom("runs").selectAll().execute()).toEqual([]);
  await Promise.all(databases.map((db) => db.destroy()));
  expect(readdirSync(location.dataDir)).toEqual([]);
});

test("`serve` refuses a database that it cannot reach, and does not print its password", async () => {
  const url = (await createDatabase(postgres)).replace("@", ":sesame@");
  await postgres.stop();
  const message = await refusal(["serve", "--port", "0"], { env: { DATABASE_URL: url } });

  expect(message).toContain("Cannot use the database: connect ECONNREFUSED");
  expect(message).not.toContain("sesame");
});

test("`serve` says which database it uses, without its password", async () => {
  const location = await newLocation();
  const { printed } = await command({ ...location, databaseUrl: location.databaseUrl.replace("@", ":sesame@") });
  const { host, pathname } = new URL(location.databaseUrl);

  expect((await printed(/^Its data is in PostgreSQL at (\S+)\. /m))[1]).toBe(host + pathname);
});
