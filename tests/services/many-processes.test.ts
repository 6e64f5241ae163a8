import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "colyseus.js";
import fc from "fast-check";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { requestEntry } from "../../client/net/api.ts";
import { SOCKET_PATH } from "../../shared/protocol/wire/messages.ts";
import { drawingSeldom } from "../browser/support/frames.ts";
import { launchChromium, visit } from "../browser/support/launch.ts";
import { button, untilScreen } from "../browser/support/run.ts";
import { anchor, refusal, scratchDir } from "../server/cli/anchor.ts";
import { HOST, READY, refusalOf, seatOf, SOLO, until } from "../server/rooms/harness.ts";
import { badFrames, badRequest, sendRaw } from "./support/nonsense.ts";
import { redisUrl } from "./support/redis.ts";
import { DOOMED, ENDLESS, joining, listedAt, PATIENT, playsOn, saved, watching } from "./support/sessions.ts";
import { ADMIN, healthOf, PREFIX, RULES, urlOf, useTopology } from "./support/topology.ts";

const site = useTopology();
const { enterAt, api, metric } = site;

const GUEST = "a-guest-with-one-run-0123456789";

const rowsOf = async (jobId) =>
  (await fetch(`${site.url}/api/balance/${jobId}/rows?format=ndjson`, { headers: ADMIN })).text();

const endOf = (jobId) => new RegExp(`${jobId}.*A job ended`);

test("a player, a friend and a spectator who arrive through different processes meet, and their run is stored once", async () => {
  const { game1, game2 } = site;
  const host = await enterAt(game1, { ...HOST, ...DOOMED, guestToken: GUEST });
  const everyone = [host, await enterAt(game2, joining(host)), await enterAt(game2, watching(host))];
  await until(() => everyone.every(({ party }) => party.seats.length === 2 && party.spectators === 1));
  expect([await metric(game1, "anchor_clients"), await metric(game2, "anchor_clients")]).toEqual([3, 0]);

  for (const session of everyone) session.send(READY);
  await expect.poll(() => listedAt(game2), PATIENT).toContain(host.party.code);
  const [id, ...others] = await Promise.all(everyone.map(saved));

  expect(others).toEqual([id, id]);
  for (const game of [game1, game2])
    expect((await api("/history", { headers: { Authorization: `Bearer ${GUEST}` } }, urlOf(game))).runs).toMatchObject([
      { id, players: [{ name: "Ada" }, { name: "Bo" }] },
    ]);
});

test("any process gives a seat back, shows the demo or a lab's run, and tells a wrong code from an expired one", async () => {
  const { game1, game2 } = site;
  const first = await enterAt(game2, HOST);
  const second = await enterAt(game1, joining(first, { seatToken: first.seatToken }));
  expect([second.seat, await until(() => first.refusal)]).toEqual([0, "replaced"]);

  const { code } = await api("/balance/watch", { method: "POST", body: "{}" }, urlOf(game2));
  const shows = [
    enterAt(game1, { way: "demo" }),
    enterAt(game2, { way: "demo" }),
    enterAt(game1, { way: "watch", code }),
  ];
  await Promise.all((await Promise.all(shows)).map(playsOn));

  second.leave();
  const answerTo = (entry) => refusalOf(requestEntry(urlOf(game1), entry));
  // A watch code gives no seat, so asking with it does not keep the room open.
  await expect.poll(() => answerTo(joining(first, { code: first.party.invite.watch })), PATIENT).toBe("expired");
  expect(await answerTo(watching(first))).toBe("expired");
  expect(await answerTo({ way: "watch", code: "AEIOU" })).toBe("wrongCode");
});

test("a private room's secrets lead to it through any process, each for its own use", async () => {
  const { seat, watch } = (await enterAt(site.game1, { ...HOST, isPublic: false })).party.invite;

  expect((await enterAt(site.game2, { way: "join", name: "", code: seat })).seat).toBe(1);
  expect((await enterAt(site.game2, { way: "watch", code: watch })).party.invite).toBeUndefined();
  expect(await refusalOf(enterAt(site.game2, { way: "join", name: "", code: watch }))).toBe("wrongCode");
});

test("while Redis answers with errors a process is degraded, and afterwards it sees the others' rooms again", async () => {
  const { party } = await enterAt(site.game1, { ...SOLO, ...ENDLESS });
  const admin = new Redis(redisUrl(site.redis.port));
  onTestFinished(() => admin.acl("SETUSER", "default", "+@all").finally(() => admin.quit()));
  await admin.acl("SETUSER", "default", "-zrevrangebylex", "-zscore");
  await expect.poll(() => listedAt(site.game2), PATIENT).not.toContain(party.code);
  await expect.poll(() => healthOf(site.game2), PATIENT).toBe("degraded");
  await admin.acl("SETUSER", "default", "+@all");

  await expect.poll(() => listedAt(site.game2), PATIENT).toContain(party.code);
  await expect.poll(() => healthOf(site.game2), PATIENT).toBe("ok");
});

test("behind TLS and under a path prefix, a browser plays, reloads and opens a replay, and so does `bot`", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const [errors, asked] = [[], []];
  const prepare = async (opened) => {
    opened.on("request", (request) => asked.push(request.url())).on("websocket", (socket) => asked.push(socket.url()));
  };
  const settings = { tutorialOffered: true, difficulty: "hard" };
  const options = { path: PREFIX, ignoreHTTPSErrors: true, viewport: { width: 480, height: 270 }, settings, prepare };
  const page = await visit(browser, site.publicUrl, drawingSeldom(options), errors);
  await button(page, "Co-op").click();
  await button(page, "Open a room").click();
  const invite = await page.locator(".invite .link").innerText();
  expect(invite).toBe(page.url());
  expect(invite).toMatch(new RegExp(`^${site.publicUrl}/play/\\w{12}$`));

  await page.reload();
  await button(page, "Ready").click();
  const env = { NODE_EXTRA_CA_CERTS: join(site.tls.dir, "fullchain.pem") };
  const bot = await anchor(["bot", site.publicUrl, "--seconds", "1", "--json"], { env });
  expect(JSON.parse(bot.stdout).bytesDown).toBeGreaterThan(0);
  const replay = await page.getByRole("link", { name: "Replay" }).getAttribute("href");
  await page.goto(new URL(replay, invite).href);
  await untilScreen(page, "replay");
  await page.getByRole("slider").first().waitFor();
  await page.goto(`${site.publicUrl}/lab`);
  await page.locator("input[type=password]").fill("open-sesame");
  await page.keyboard.press("Enter");
  await page.getByRole("spinbutton", { name: "hero.hp" }).waitFor();

  expect(errors).toEqual([]);
  expect(asked).toContainEqual(expect.stringMatching(/^wss:.*\/ws\/game\d\//));
  expect(asked.filter((url) => !new URL(url).pathname.startsWith(PREFIX))).toEqual([]);
});

test("malformed requests and socket messages never end a process, or a run beside them", async () => {
  const { game1, game2, nginx } = site;
  const bystander = await enterAt(game1, { ...SOLO, ...ENDLESS });
  const statuses = new Set();
  const requests = fc.asyncProperty(badRequest, async (bytes) => {
    for (const status of await Promise.all([game1, nginx].map(({ port }) => sendRaw(port, bytes))))
      statuses.add(status);
  });
  await fc.assert(requests, { seed: 9, numRuns: 200 });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]));
  expect(statuses).not.toContain(500);

  const urlBuilder = (url) => `${url.origin}${SOCKET_PATH}${url.pathname}${url.search}`;
  const messages = fc.asyncProperty(badFrames, async (frames) => {
    const { reservation } = await requestEntry(site.url, { ...HOST, isPublic: false });
    const room = await new Client(urlOf(nginx), { urlBuilder }).consumeSeatReservation(reservation);
    room.reconnection.enabled = false;
    room.onMessage("*", () => undefined);
    for (const frame of frames) room.connection.send(frame);
    await room.leave();
  });
  await fc.assert(messages, { seed: 9, numRuns: 60 });

  await playsOn(bystander);
  for (const game of [game1, game2]) {
    expect(await healthOf(game)).toBe("ok");
    expect(game.output).not.toContain('"level":50');
  }
});

test("killing a worker in mid-job loses no run and counts none twice", async () => {
  const out = join(scratchDir(), "runs.ndjson");
  const local = anchor([..."balance --runs 120 --seed 7 --workers 1 --json --out".split(" "), out, ...RULES]);
  const { id } = await api("/balance", { method: "POST", body: JSON.stringify({ runs: 120, seed: 7 }) });
  const job = () => api(`/balance/${id}`);
  await expect.poll(async () => (await job()).progress.done, { ...PATIENT, interval: 20 }).toBeGreaterThan(0);
  const taker = site.workers.find(({ output }) => output.includes(id));
  await taker.stop("SIGKILL");
  expect(taker.output).not.toMatch(endOf(id));

  await expect.poll(job, PATIENT).toMatchObject({ status: "done", progress: { done: 120, total: 120 } });
  const { cells, simulatedSeconds } = JSON.parse((await local).stdout);
  expect(await api(`/balance/${id}/result`)).toMatchObject({ cells, simulatedSeconds, interrupted: false });
  expect(await rowsOf(id)).toBe(readFileSync(out, "utf8"));
});

test("a worker that wakes from a freeze leaves its job to the one that has taken it", async () => {
  const { id } = await api("/balance", { method: "POST", body: '{"runs":20000}' });
  const takers = () => site.workers.filter(({ output }) => output.includes(id));
  const frozen = await until(() => takers()[0]);
  onTestFinished(() => frozen.signal("SIGCONT"));
  frozen.signal("SIGSTOP");
  await until(() => takers().length === 2);
  frozen.signal("SIGCONT");
  await until(() => frozen.output.includes("A job's lock was lost"));

  expect(await api(`/balance/${id}`, { method: "DELETE" })).toMatchObject({ status: "running" });
  await expect.poll(() => api(`/balance/${id}`), PATIENT).toMatchObject({ status: "cancelled" });
  expect(frozen.output).not.toMatch(endOf(id));
});

test("a job is cancelled through any process, and a worker that is stopped gives its job back", async () => {
  const start = async () => (await api("/balance", { method: "POST", body: '{"runs":20000}' }, urlOf(site.game1))).id;
  const takerOf = (id) => until(() => site.workers.find(({ isAlive, output }) => isAlive && output.includes(id)));
  const cancel = (id) => api(`/balance/${id}`, { method: "DELETE" }, urlOf(site.game2));
  const running = await start();
  await (await takerOf(running)).stop("SIGTERM");
  await takerOf(running);
  const waiting = await start();

  expect(await cancel(waiting)).toMatchObject({ status: "cancelled" });
  await cancel(running);
  await expect.poll(() => api(`/balance/${running}`), PATIENT).toMatchObject({ status: "cancelled" });
});

test("restarting Redis or PostgreSQL stops no run under way", async () => {
  const { game1, game2, redis, postgres } = site;
  const host = await enterAt(game1, { ...HOST, ...ENDLESS });
  const friend = await enterAt(game2, joining(host));
  for (const session of [host, friend]) session.send(READY);
  await until(() => friend.party.status === "playing" && host.party.status === "playing");
  const { jobs } = await api("/balance");

  await Promise.all([redis.stop("SIGKILL"), postgres.stop()]);
  await expect.poll(() => healthOf(game2), PATIENT).toBe("degraded");
  const doomed = await enterAt(game2, { ...SOLO, ...DOOMED });
  expect(await refusalOf(enterAt(game2, watching(host)))).toBe("unreachable");
  const message = await refusal(["worker"], { env: { REDIS_URL: redisUrl(redis.port) } });
  expect(message).toMatch(/^error: Cannot use Redis: connect ECONNREFUSED [\d.:]+\n$/);
  friend.link.room.connection.close();
  await until(() => friend.reconnecting);
  await until(() => !friend.reconnecting && !seatOf(host, 1).away);
  await until(() => doomed.party.save?.state === "retrying");

  await Promise.all([redis.start(), postgres.start()]);
  await expect.poll(() => listedAt(game2), PATIENT).toContain(host.party.code);
  await Promise.all([host, friend, await enterAt(game2, watching(host))].map(playsOn));
  expect(await api(`/runs/${await saved(doomed)}`)).toMatchObject({ outcome: "lost" });
  expect((await api("/balance")).jobs).toEqual(jobs.filter(({ hasReport }) => hasReport));
  const stored = jobs.find(({ status }) => status === "done");
  expect((await rowsOf(stored.id)).trimEnd().split("\n")).toHaveLength(stored.progress.done);
  const { id } = await api("/balance", { method: "POST", body: '{"runs":1}' });
  await expect.poll(() => api(`/balance/${id}`), PATIENT).toMatchObject({ status: "done" });
});

test("a process that is stopping passes new rooms and its lobbies to one that lives, and exits once its run is over", async () => {
  const { game1, game2 } = site;
  const host = await enterAt(game1, HOST);
  host.leave(true);
  const last = await enterAt(game1, { ...SOLO, ...ENDLESS });
  const stopped = game1.stop("SIGTERM");
  await expect.poll(() => healthOf(game1), PATIENT).toBe("stopping");
  const newcomer = await enterAt(game1, { ...SOLO, ...ENDLESS });
  const back = () => requestEntry(urlOf(game1), joining(host, { seatToken: host.seatToken }));
  await expect.poll(back, PATIENT).toMatchObject({ seat: 0, reservation: { processId: "game2" } });

  await playsOn(last);
  expect([await metric(game1, "anchor_clients"), await metric(game2, "anchor_clients")]).toEqual([1, 1]);
  last.leave();
  await stopped;
  expect(JSON.parse(game1.output.trim().split("\n").at(-1))).toMatchObject({
    name: "game1",
    msg: "The server has stopped",
  });
  await playsOn(newcomer);
});
