import { expect, test } from "vitest";
import { verify } from "../../../server/replay/verify.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { start } from "../cli/anchor.ts";
import { connect } from "../../../client/net/connect.ts";
import { piloting, serve, SOLO, until } from "../rooms/harness.ts";
import { win } from "./store-rules.ts";

const ADMIN = "open-sesame";
const GUEST = "a-guests-private-token";
/** The first minion starts beside a frail hero, so a run on Hard is lost in seconds. */
const AMBUSH = ["--set", "difficulties.hard.hero.hp=1", "--set", "level1.firstMinion=1250"];
const AMBUSH_TUNING = { difficulties: { hard: { hero: { hp: 1 } } }, level1: { firstMinion: 1250 } };
const DOOMED = { ...SOLO, difficulty: "hard", guestToken: GUEST };

async function ask(url, path, token, method = "GET") {
  const response = await fetch(`${url}/api${path}`, {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });
  return { status: response.status, ...(await response.json()) };
}

const download = async (url, id) =>
  Recording.open(await (await fetch(`${url}/api/runs/${id}/replay`)).arrayBuffer().then(Buffer.from));
const saveOf = (session, state) => until(() => session.party.save?.state === state && session.party.save);

/** It sends input, or the server would take it for away and pause. */
async function standStill({ onTestFinished }, url, entry) {
  const session = await connect(url, entry);
  const idle = piloting(() => ({}));
  const frames = setInterval(() => session.drive(performance.now(), idle), 50);
  onTestFinished(() => {
    clearInterval(frames);
    session.leave();
  });
  return session;
}

/** What a whole server does on either database. `takeAway(place)` resolves to the way to bring it back. */
export function serverRules(newPlace, takeAway) {
  const serveOn = (context, place, storage = {}) =>
    serve(context, {
      adminToken: ADMIN,
      tunings: [AMBUSH_TUNING],
      storage: { ...place, maxRecordingBytes: 1e9, ...storage },
    });

  async function command({ dataDir, databaseUrl = "" }) {
    const env = { PORT: "0", DATA_DIR: dataDir, DATABASE_URL: databaseUrl, ADMIN_TOKEN: ADMIN };
    const started = start(["serve", ...AMBUSH], { env });
    return { ...started, url: (await started.printed(/running at (\S+)\n/))[1] };
  }

  test("a run shown as saved survives kill -9, and SIGTERM stores runs under way and tells their players", async (context) => {
    const place = await newPlace();
    const first = await command(place);
    const doomed = await standStill(context, first.url, DOOMED);
    const { runId } = await saveOf(doomed, "saved");
    first.child.kill("SIGKILL");
    await first.ended;

    const second = await command(place);
    const playing = await standStill(context, second.url, { ...SOLO, guestToken: GUEST });
    await until(() => playing.state.world.tick > 0);
    second.child.kill("SIGTERM");
    expect(await second.ended).toMatchObject({ status: 0 });
    await until(() => playing.refusal === "serverStopped");

    const { url } = (await serveOn(context, place)).server;
    const { runs } = await ask(url, "/history", GUEST);
    expect(runs).toMatchObject([{ outcome: "interrupted" }, { id: runId, outcome: "lost", isTuned: true }]);
    // The bundle recorded these and the source checks them, so this also shows that both have one version.
    for (const { id } of runs) {
      const { verified, simulation } = await verify(await download(url, id));
      expect({ verified, version: simulation.recorded }).toEqual({ verified: true, version: simulation.current });
    }
  });

  test("with the database away play goes on, and the save is retried until the player sees it succeed", async (context) => {
    const place = await newPlace();
    const { server, enter } = await serveOn(context, place, { patience: { longestWaitMs: 500 } });
    const bringBack = await takeAway(place);
    const [doomed, other] = [await enter(DOOMED), await enter(SOLO)];
    const [listing, { runId }] = await Promise.all([ask(server.url, "/runs"), saveOf(doomed, "retrying")]);
    const { tick } = other.state.world;
    await until(() => other.state.world.tick > tick);
    await bringBack();

    expect(listing).toEqual({ status: 503, error: "Service Unavailable" });
    expect(await saveOf(doomed, "saved")).toMatchObject({ runId });
    expect(await ask(server.url, "/runs")).toMatchObject({ runs: [{ id: runId }] });
  });

  test("a save that is given up is reported as failed", async (context) => {
    const place = await newPlace();
    const { server } = await serveOn(context, place, { patience: { giveUpMs: 0 } });
    const bringBack = await takeAway(place);
    const state = await new Promise((resolve) => server.archive.keepRun(win(), resolve));
    await bringBack();

    expect(state).toBe("failed");
  });

  test("the routes list, rank and refuse, and only the admin token removes", async (context) => {
    const { server } = await serveOn(context, await newPlace(), { maxRecordingBytes: 0 });
    const { url, archive } = server;
    const [slow, fast] = [win({ lastTick: 900 }), win()];
    for (const run of [slow, fast]) await archive.ask("saveRun", run);
    await archive.ask("takeStock");
    const { entries, next } = await ask(url, "/leaderboard?mode=level1&difficulty=&party=1&limit=1");

    expect(entries).toMatchObject([{ rank: 1, id: fast.id }]);
    expect(await ask(url, `/leaderboard?after=${next}`)).toMatchObject({ entries: [{ rank: 2, id: slow.id }] });
    expect(await ask(url, `/runs/${slow.id}`)).toMatchObject({ status: 200, seconds: 15, hasReplay: false });
    const refusals = {
      [`GET /runs/${slow.id}/replay`]: 410,
      [`GET /runs/${"a".repeat(22)}/replay`]: 404,
      "GET /runs/%00": 404,
      "GET /runs?after=AAAA": 400,
      "GET /runs?limit=101": 400,
      "GET /leaderboard?party=5": 400,
      "GET /leaderboard?daily=2030-02-30": 400,
      "GET /history": 401,
      [`DELETE /runs/${fast.id}`]: 401,
      "DELETE /names?name=Seat+1": 401,
    };
    for (const [route, status] of Object.entries(refusals)) {
      const [method, path] = route.split(" ");
      expect(await ask(url, path, "short", method), route).toEqual({ status, error: expect.any(String) });
    }
    expect(await ask(url, "/names?name=%00", ADMIN, "DELETE")).toMatchObject({ status: 400 });
    expect(await ask(url, `/runs/${fast.id}`, ADMIN, "DELETE")).toEqual({ status: 200, removed: 1 });
    expect(await ask(url, `/runs/${fast.id}`, ADMIN, "DELETE")).toMatchObject({ status: 404 });
    expect(await ask(url, "/names?name=Seat+1", ADMIN, "DELETE")).toEqual({ status: 200, removed: 1 });
    expect(await ask(url, "/leaderboard")).toMatchObject({
      entries: [{ rank: 1, id: slow.id, players: [{ name: "" }] }],
    });
  });

  test("a balance report outlives the server that made it", async () => {
    const place = await newPlace();
    const first = await command(place);
    const request = { method: "POST", body: '{"runs": 2}', headers: { authorization: `Bearer ${ADMIN}` } };
    const { id } = await (await fetch(`${first.url}/api/balance`, request)).json();
    await until(async () => (await ask(first.url, `/balance/${id}`, ADMIN)).hasReport);
    const result = await ask(first.url, `/balance/${id}/result`, ADMIN);
    first.child.kill();
    await first.ended;
    const { url } = await command(place);

    expect(await ask(url, "/balance", ADMIN)).toMatchObject({ jobs: [{ id, status: "done" }] });
    expect(await ask(url, `/balance/${id}/result`, ADMIN)).toEqual({ ...result, status: 200 });
  });
}
