import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BUILD } from "../../server/build.ts";
import { launch, ROOT, scratchDir } from "../server/cli/anchor.ts";
import { serve } from "../server/rooms/harness.ts";
import { ADMIN, ask } from "../server/store/served.ts";
import { startNginx } from "./support/nginx.ts";
import { redisUrl, startRedis } from "./support/redis.ts";
import { quietPort } from "../server/cli/quiet-port.ts";

const PATIENT = { timeout: 60_000, interval: 100 };

async function closedAfter(opening) {
  const service = await opening;
  onTestFinished(() => service.close());
  return service;
}

/** The built command, as another build of it. */
function otherBuild() {
  const root = scratchDir();
  for (const path of ["bin", "dist/server", "package.json"])
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"));
  for (const file of readdirSync(join(root, "dist/server")).map((name) => join(root, "dist/server", name)))
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(BUILD, "0123456789ab"));
  return root;
}

test("a worker of another build refuses a job, and leaves it for one of the right build if there is one", async (context) => {
  const REDIS_URL = redisUrl((await closedAfter(startRedis())).port);
  const { url } = (await serve(context, { redisUrl: REDIS_URL, adminToken: ADMIN })).server;
  const startWorker = (root) =>
    launch(process.execPath, [join(root, "bin/anchor-game.cjs"), "worker"], { env: { REDIS_URL } }).printed(/waiting/);
  const submit = async () => (await ask(url, "/balance", ADMIN, "POST", { runs: 2 })).id;
  const jobOf = (id) => expect.poll(async () => (await fetch(`${url}/api/balance/${id}`, { headers })).json(), PATIENT);
  const headers = { authorization: `Bearer ${ADMIN}` };

  await startWorker(otherBuild());
  await jobOf(await submit()).toMatchObject({ status: "failed", refusal: "workerVersion", hasReport: false });

  await startWorker(ROOT);
  for (const id of [await submit(), await submit(), await submit()]) await jobOf(id).toMatchObject({ status: "done" });
});

/** A process that has only one version's script. */
async function gameWith(asset) {
  const game = createServer((request, response) => response.writeHead(request.url.endsWith(asset) ? 200 : 404).end());
  await once(game.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void game.close());
  return game.address().port;
}

test("half-way through an upgrade, nginx finds the files of both versions", async () => {
  const { port } = await closedAfter(startNginx([await gameWith("old.js"), await gameWith("new.js")]));
  const statuses = [];
  for (const name of ["old", "old", "new", "new", "neither"])
    statuses.push((await fetch(`http://127.0.0.1:${port}/anchor/assets/${name}.js`)).status);

  expect(statuses).toEqual([200, 200, 200, 200, 404]);
});

/** A process that echoes an entry after `delayMs`. With no delay it never answers, as when it is frozen. */
async function gameAnswering(delayMs) {
  const game = createServer((request, response) => delayMs && setTimeout(() => request.pipe(response), delayMs));
  await once(game.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => game.close().closeAllConnections());
  return game.address().port;
}

test.each([
  ["one process is frozen", [undefined, 1]],
  ["every process is slow", [2000, 2000]],
])("nginx gets an entry answered when %s", async (_name, delays) => {
  const { port } = await closedAfter(startNginx(await Promise.all(delays.map(gameAnswering))));
  const enter = async (body) =>
    (await fetch(`http://127.0.0.1:${port}/anchor/api/entries`, { method: "POST", body })).text();

  expect(await Promise.all(["first", "second"].map(enter))).toEqual(["first", "second"]);
});

test("nginx logs no player's address or code when a request fails", async () => {
  const nginx = await closedAfter(startNginx([await quietPort(), await quietPort()]));
  const { status } = await fetch(`http://127.0.0.1:${nginx.port}/play/SECRET`);
  await nginx.stop();

  expect(status).toBe(502);
  expect(nginx.output).not.toMatch(/client:|SECRET/);
});
