import { readFileSync } from "node:fs";
import { Client } from "pg";
import { expect, test } from "vitest";
import { testRecovery } from "./support/invariants.ts";

async function query({ databaseUrl }, text) {
  const client = new Client(databaseUrl);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

const AUDIT = readFileSync(new URL("support/audit.sql", import.meta.url), "utf8");
const { site } = testRecovery("two processes", 22, (opened) => query(opened, AUDIT));

test("a process that thaws finds its rooms taken, and writes nothing to them", async () => {
  expect(site.games.map(({ output }) => output).join("")).toContain("Another process has taken over a room");
  expect(await query(site, "select distinct * from audit.writes where process is distinct from holder")).toEqual([]);
  const targets = await query(site, "select distinct target from audit.writes order by target");
  expect(targets.map(({ target }) => target)).toEqual(["checkpoints", "inputChunks", "rooms", "runs"]);
});
