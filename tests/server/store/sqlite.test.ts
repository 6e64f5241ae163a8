import { readFileSync, writeFileSync } from "node:fs";
import { sql } from "kysely";
import Sqlite from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase, sqliteFile } from "../../../server/store/database.ts";
import { runSaveOf } from "../../../server/store/saves.ts";
import { Store } from "../../../server/store/store.ts";
import { refusal, scratchDir, scratchFile } from "../cli/anchor.ts";
import { progressSuite } from "./progress-suite.ts";
import { roomSuite } from "./room-suite.ts";
import { serverSuite } from "./server-suite.ts";
import { storeSuite, win } from "./store-suite.ts";

const newLocation = () => ({ dataDir: scratchDir() });

function lock({ dataDir }) {
  // A server reads its leases as it starts, and every second, so the lock may have to wait for that.
  const other = new Sqlite(sqliteFile(dataDir), { timeout: 45_000 });
  other.exec("begin exclusive");
  return () => other.exec("rollback");
}

storeSuite(newLocation);
progressSuite(newLocation);
roomSuite(newLocation);
serverSuite(newLocation, lock);

test("a save that fills the disk stores nothing, and succeeds once there is room", async () => {
  const db = await openDatabase(newLocation());
  onTestFinished(() => db.destroy());
  const store = new Store(db);
  const run = win({ inputs: crypto.getRandomValues(new Uint8Array(50_000)) });
  await sql`pragma max_page_count = 1`.execute(db);

  await expect(store.save(await runSaveOf(run))).rejects.toThrow("disk is full");
  expect(await store.run(run.id)).toBeUndefined();

  await sql`pragma max_page_count = 1000`.execute(db);
  await store.save(await runSaveOf(run));
  expect(await store.run(run.id)).toMatchObject({ hasReplay: true });
});

test.each([
  ["from a newer version", (file) => new Sqlite(file).exec("create table migrations as select 99 as version")],
  ["empty (0 bytes)", (file) => writeFileSync(file, "")],
  ["not a database", (file) => writeFileSync(file, "a shopping list ".repeat(99))],
])("`serve` refuses a database that is %s in one line, and leaves every byte of it", async (cause, make) => {
  const { dataDir } = newLocation();
  make(sqliteFile(dataDir));
  const before = readFileSync(sqliteFile(dataDir));

  expect(await refusal(["serve", "--port", "0", "--data", dataDir])).toContain(cause);
  expect(readFileSync(sqliteFile(dataDir))).toEqual(before);
});

test("`serve` refuses a data folder that cannot be made", async () => {
  expect(await refusal(["serve", "--port", "0", "--data", scratchFile("file", "")])).toContain(
    "Cannot write to the data folder",
  );
});
