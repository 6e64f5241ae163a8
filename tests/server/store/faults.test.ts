import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { anchor, refusal, ROOT, scratchDir } from "../cli/anchor.ts";
import { quietPort } from "../cli/quiet-port.ts";
import { SOLO, until } from "../rooms/harness.ts";
import { releasedLocation } from "./released-database.ts";
import { ADMIN, ask, command, DOOMED, download, GUEST, healthOf, saveOf, standStill } from "./served.ts";

const fileOf = ({ dataDir }) => join(dataDir, "anchor.db");
const newLocation = () => ({ dataDir: scratchDir() });

/** What another program sees, which is only what has been committed. */
function committed(location, query) {
  const db = new Sqlite(fileOf(location), { timeout: 45_000 });
  const rows = db.prepare(query).all();
  db.close();
  return rows;
}

async function playUnderWay(context, url) {
  const session = await standStill(context, url, { ...SOLO, guestToken: GUEST });
  await until(() => session.state.world.tick > 0);
}

test("a start that fails on its port leaves every byte of the data folder, whatever cap it was given", async () => {
  const { url } = await command(newLocation());
  const location = releasedLocation();
  const before = readFileSync(fileOf(location));
  const flags = ["--data", location.dataDir, "--port", new URL(url).port, "--max-recordings-mb", "0"];

  expect(await refusal(["serve", ...flags])).toContain("address already in use");
  expect(readFileSync(fileOf(location)).equals(before)).toBe(true);
  expect(readdirSync(location.dataDir)).toEqual(["anchor.db"]);
});

test("a database that holds more than the default cap keeps it all when no cap is given", async () => {
  const location = releasedLocation();
  new Sqlite(fileOf(location)).exec("update recordings set size = 400000000");
  const { url } = await command(location);

  expect(committed(location, "select * from recordings")).toHaveLength(5);
  expect((await ask(url, "/runs")).runs.map(({ hasReplay }) => hasReplay)).toEqual([true, true, true]);
});

test("each recording that a lower cap removes has a line in the log", async () => {
  const { child, ended } = await command(releasedLocation(), ["--max-recordings-mb", "0"]);
  child.kill("SIGINT");

  expect((await ended).stderr.match(/"run":"[\w-]{22}".*recording was removed/g)).toHaveLength(5);
});

test("`serve` says where its data is, and whether that is new", async () => {
  const [fresh, used] = [newLocation(), releasedLocation()];
  const lineOf = async (location) => (await (await command(location)).printed(/^Its data is in (.*)\n/m))[1];

  expect(await lineOf(fresh)).toBe(`${fileOf(fresh)}, which is new, so the history is empty`);
  expect(await lineOf(used)).toBe(fileOf(used));
});

test("SIGHUP hands over the runs under way", async (context) => {
  const location = newLocation();
  const { url, child, ended } = await command(location);
  await playUnderWay(context, url);
  child.kill("SIGHUP");

  expect(await ended).toMatchObject({ status: 0 });
  expect(committed(location, "select state, owner from rooms where ticks > 0")).toEqual([
    { state: "open", owner: null },
  ]);
});

test.for(["a closed pipe", "a full disk"])(
  "with its output on %s, it serves, and SIGINT hands over its runs",
  async (fault, context) => {
    const [location, port] = [newLocation(), await quietPort()];
    const output = fault === "a full disk" ? openSync("/dev/full", "w") : "pipe";
    const args = ["bin/anchor-game.cjs", "serve", "--port", port, "--data", location.dataDir, "--log-level", "debug"];
    const child = spawn(process.execPath, args, { cwd: ROOT, env: {}, stdio: ["ignore", output, output] });
    context.onTestFinished(() => child.kill());
    const ended = once(child, "exit");
    child.stdout?.destroy();
    child.stderr?.destroy();
    const url = `http://127.0.0.1:${port}`;
    await until(async () => child.exitCode !== null || (await healthOf(url).catch(() => false)));
    await playUnderWay(context, url);
    child.kill("SIGINT");

    expect(await ended).toEqual([0, null]);
    expect(committed(location, "select state, owner from rooms where ticks > 0")).toEqual([
      { state: "open", owner: null },
    ]);
  },
);

test.for([
  ["a writer", "begin immediate"],
  ["a reader", "begin; pragma schema_version"],
  ["a writer that shuts out readers", "begin exclusive"],
])("after time-outs behind %s, every later write is committed", async ([, lock], context) => {
  const location = releasedLocation();
  const { url } = await command(location);
  await download(url, "not-simulated-again-01");
  const other = new Sqlite(fileOf(location), { timeout: 45_000 });
  other.exec(lock);
  const first = await standStill(context, url, DOOMED);
  const removeName = () => ask(url, `/names?name=${encodeURIComponent("锚 Ada")}`, ADMIN, "DELETE");
  const [refused] = await Promise.all([removeName(), ask(url, "/runs"), saveOf(first, "retrying")]);
  // This one times out last, and is checked at once, because collecting a statement that timed out would also reset it.
  const refusedAgain = await removeName();
  other.exec("rollback");

  expect([refused.status, refusedAgain.status]).toEqual([503, 503]);
  expect(await removeName()).toEqual({ status: 200, removed: 4 });
  expect(committed(location, "select * from players where name = '锚 Ada'")).toEqual([]);
  await saveOf(await standStill(context, url, DOOMED), "saved");
  await saveOf(first, "saved");
  expect(committed(location, "select * from runs where outcome = 'lost' and isTuned = 1")).toHaveLength(2);
  // The server holds no lock any more, or this would time out.
  other.exec("begin exclusive; rollback");
});

test("a data folder that is deleted in mid-run is written again, with all that it held", async (context) => {
  const location = releasedLocation();
  const { url } = await command(location);
  const doomed = await standStill(context, url, DOOMED);
  // Moving it first makes it go in one step. Otherwise the server could put a file into the half-emptied folder.
  const moved = join(scratchDir(), "moved");
  renameSync(location.dataDir, moved);
  rmSync(moved, { recursive: true });
  await saveOf(doomed, "saved");

  expect(committed(location, "select * from runs")).toHaveLength(6);
  expect(await healthOf(url)).toBe("ok");
});

test("`serve` refuses a data folder that it cannot write to", async () => {
  // Root may write anywhere but here.
  const { status, stderr } = await anchor(["serve", "--port", "0", "--data", "/proc/self"]);

  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("Cannot write to the data folder") });
});
