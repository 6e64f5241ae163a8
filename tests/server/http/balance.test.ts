import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../../../client/net/connect.ts";
import { recordRun } from "../../../server/balance/run-record.ts";
import { watchedRunFrom } from "../../../server/http/balance-requests.ts";
import { startServer } from "../../../server/server.ts";

const TOKEN = "open-sesame";
const PATIENT = { timeout: 50_000 };
/** The first minion starts beside a frail hero, so runs are over in seconds. */
const AMBUSH = { "level1.firstMinion": 1250, "hero.hp": 1, "hero.attack": 0, "hero.speed": 1 };

let server;
beforeAll(async () => {
  const tunings = [{ groove: { bonus: 0.1 } }];
  server = await startServer({ port: 0, adminToken: TOKEN, tunings, log: pino({ level: "silent" }) });
});
afterAll(() => server.close());

async function ask(method, path, body, authorization = `Bearer ${TOKEN}`) {
  const text = typeof body === "object" ? JSON.stringify(body) : body;
  const response = await fetch(`${server.url}/api/balance${path}`, { method, body: text, headers: { authorization } });
  const isJson = response.headers.get("content-type").startsWith("application/json");
  return { status: response.status, body: await (isJson ? response.json() : response.text()) };
}

const follow = (id) => expect.poll(async () => (await ask("GET", `/${id}`)).body, PATIENT);

describe("the admin token", () => {
  test.each(["GET ", "POST ", "POST /watch", "GET /1", "DELETE /1", "GET /1/result", "GET /1/report", "GET /1/rows"])(
    "is needed for %s",
    async (route) => {
      for (const given of ["", "Bearer ", "Bearer open", `Bearer ${TOKEN}!`, TOKEN]) {
        expect(await ask(...route.split(" "), undefined, given)).toEqual({
          status: 401,
          body: { error: expect.any(String) },
        });
      }
    },
  );
});

test.each([
  [{ runs: 20_001 }, "runs"],
  [{ runs: 10_001, vs: {} }, "at most 20000 runs in all"],
  [
    {
      runs: 1,
      difficulties: ["easy", "hard"],
      bots: ["novice", "average", "expert"],
      sweep: { path: "hero.hp", low: 1, high: 99, steps: 25 },
    },
    "at most 120",
  ],
  [{ bots: ["genius"] }, "Choose from novice"],
  [{ bots: [] }, "bots"],
  [{ vs: { hero: { hpp: 1 } } }, 'Did you mean "hero.hp"'],
  [{ tuning: { "hero.hp": -1 } }, "hero.hp is -1"],
  [{ sweep: { path: "hero.hp", low: 9, high: 1 } }, "from low to high"],
  [{ vs: {}, sweep: { path: "hero.hp", low: 1, high: 9 } }, "not both"],
  [
    { sweep: ["hp", "speed"].map((name) => ({ path: `hero.${name}`, low: 1, high: 99, steps: 11 })), runs: 1 },
    "at most 120",
  ],
  [{ sweep: [{ path: "hero.hp", low: true, high: 9 }] }, "sweep: 0: low: Give a number"],
  [{ vs: [{}, { "hero.hp": -1 }] }, "vs: 1: rules: hero.hp is -1"],
  [{ vs: [{ name: "a" }, { name: "a" }] }, "the same name"],
  [{ vs: Array(17).fill({}) }, "<=16"],
  [{ run: 5 }, '"run"'],
  ["{not json", "Bad Request"],
])("the job %j is refused with a reason", async (request, reason) => {
  expect(await ask("POST", "", request)).toEqual({ status: 400, body: { error: expect.stringContaining(reason) } });
});

test("an oversized body and an unknown job get JSON errors", async () => {
  expect(await ask("POST", "", " ".repeat(300_000))).toMatchObject({
    status: 413,
    body: { error: expect.any(String) },
  });
  expect(await ask("GET", "/nothing")).toEqual({ status: 404, body: { error: "No job has this id" } });
});

test("a seed named by a job, watched by a spectator, ends on the hash of its headless run", async () => {
  const started = await ask("POST", "", { runs: 5, bots: ["novice+no-dash"], latencyMs: 100, tuning: AMBUSH });
  const { id } = started.body;
  expect(started.status).toBe(202);
  await follow(id).toMatchObject({ status: "done", progress: { done: 5, total: 5 }, hasReport: true });
  expect((await ask("GET", `/${id}/report?lang=zh`)).body).toContain("平衡报告");

  const { cells, party, latencyMs } = (await ask("GET", `/${id}/result`)).body;
  const [{ mode, difficulty, bot, tuning, seeds }] = cells;
  expect(tuning).toEqual({ ...AMBUSH, "groove.bonus": 0.1 });
  const run = { mode, difficulty, bot, party, latencyMs, tuning, seed: seeds.worst.seed };
  const { code } = (await ask("POST", "/watch", run)).body;
  const session = await connect(server.url, { way: "watch", code });
  onTestFinished(() => session.leave());

  await expect.poll(() => session.result, PATIENT).toMatchObject({ outcome: "lost", seconds: seeds.worst.seconds });
  expect(session.state.result.hash).toBe(seeds.worst.hash);
});

test("a job's comparisons are named, and its rows download in both formats, compressed or not", async () => {
  const vs = [{ name: "=软", "hero.hp": "*2" }, { "hero.hp": 3 }];
  const { id } = (await ask("POST", "", { runs: 2, tuning: AMBUSH, vs })).body;
  await follow(id).toMatchObject({ status: "done", hasRows: true, changed: ["hero.hp"] });
  const download = (query, encoding) =>
    fetch(`${server.url}/api/balance/${id}/rows${query}`, {
      headers: { authorization: `Bearer ${TOKEN}`, "accept-encoding": encoding },
    });

  const [{ comparisons }] = (await ask("GET", `/${id}/result`)).body.cells;
  expect(comparisons.map(({ name }) => name)).toEqual(["=软", "2: hero.hp=3"]);
  const [packed, plain] = [await download("", "gzip"), await download("?format=csv", "identity")];
  expect([packed, plain].map(({ headers }) => headers.get("content-encoding"))).toEqual(["gzip", null]);
  expect(packed.headers.get("content-disposition")).toMatch(new RegExp(`^attachment; .*balance-${id}.csv`));
  const csv = await packed.text();
  expect([csv.trimEnd().split("\n").length, csv.includes(",'=软,"), await plain.text()]).toEqual([7, true, csv]);
  const lines = (await (await download("?format=ndjson", "gzip")).text()).trimEnd().split("\n");
  expect(JSON.parse(lines[1])).toMatchObject({ variant: "=软", seed: 1, damageTaken: 2 });
  expect((await download("?format=xlsx", "gzip")).status).toBe(400);
});

test("a whole level won by a party, watched, ends on the hash of its headless run", async () => {
  const run = { bot: "expert", difficulty: "easy", party: 2, seed: 9 };
  const { code } = (await ask("POST", "/watch", run)).body;
  const session = await connect(server.url, { way: "watch", code });
  onTestFinished(() => session.leave());
  // Plays the rest at once, instead of in real time.
  server.rooms.find(code).setup.controller.run.driver.finish();

  const { hash } = recordRun(watchedRunFrom(run), run.seed).run;
  await expect.poll(() => session.state.result, PATIENT).toMatchObject({ tally: { outcome: "won" }, hash });
});

test("the queue is bounded, and a cancelled job keeps the runs that it has played", async () => {
  const answers = [];
  for (let count = 0; count < 5; count++) answers.push(await ask("POST", "", { runs: 20_000 }));
  expect(answers.map(({ status }) => status)).toEqual([202, 202, 202, 202, 429]);

  const [running, ...queued] = answers.slice(0, 4).map(({ body }) => body.id);
  for (const id of queued) expect((await ask("DELETE", `/${id}`)).body).toMatchObject({ status: "cancelled" });
  await follow(running).toSatisfy(({ progress }) => progress.done > 0);
  expect((await ask("GET", `/${running}/report`)).status).toBe(409);
  expect((await ask("GET", `/${running}/rows`)).status).toBe(409);

  await ask("DELETE", `/${running}`);
  await follow(running).toMatchObject({ status: "cancelled", hasReport: true });
  const { interrupted, cells } = (await ask("GET", `/${running}/result`)).body;
  expect([interrupted, cells[0].runs > 0]).toEqual([true, true]);
  expect((await ask("GET", `/${running}/rows`)).body.trimEnd().split("\n")).toHaveLength(1 + cells[0].runs);
});
