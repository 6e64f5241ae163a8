import { readdirSync } from "node:fs";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { refusal, scratchDir } from "../server/cli/anchor.ts";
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
serverSuite(newLocation, async () => {
  await postgres.stop();
  return () => postgres.start();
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
