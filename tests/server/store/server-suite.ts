import { expect, test, vi } from "vitest";
import { playedRun } from "../../../bench/storage/played-run.ts";
import { parsePersona } from "../../../server/cli/persona-file.ts";
import { verify } from "../../../server/replay/verify.ts";
import { runSaveOf } from "../../../server/store/saves.ts";
import { PERSONAS } from "../../../shared/protocol/names.ts";
import { MAX_PROFILE_BYTES } from "../../../shared/protocol/runs.ts";
import { serve, SOLO, until } from "../rooms/harness.ts";
import {
  ADMIN,
  AMBUSH_TUNING,
  ask,
  command,
  DOOMED,
  download,
  GUEST,
  healthOf,
  metricOf,
  saveOf,
  standStill,
} from "./served.ts";
import { by, storeWith, win } from "./store-suite.ts";

/**
 * The tests of a whole server that run on both databases. `takeAway(location)` makes the database unavailable, and
 * resolves to a function that restores it.
 */
export function serverSuite(newLocation, takeAway) {
  const serveOn = (context, location, storage = {}) =>
    serve(context, {
      adminToken: ADMIN,
      tunings: [AMBUSH_TUNING],
      storage: { ...location, ...storage },
    });

  test("the lab fits the people who played, and counts only runs by the server's rules beside the bots'", async (context) => {
    const location = await newLocation();
    const first = await command(location);
    const studyOn = ({ url }, method, token = ADMIN) => ask(url, "/balance/players", token, method);
    async function finishedStudy() {
      expect(
        await fetch(`${first.url}/api/balance/players`, {
          method: "POST",
          headers: { authorization: `Bearer ${ADMIN}` },
        }),
      ).toMatchObject({ status: 202 });
      return vi.waitUntil(() => studyOn(first).then((study) => study.status !== "running" && study), {
        timeout: 120_000,
        interval: 100,
      });
    }
    expect(await studyOn(first)).toEqual({ status: "none" });
    expect(await studyOn(first, "POST", "wrong")).toMatchObject({ status: 401 });
    expect(await finishedStudy()).toMatchObject({ status: "done", report: { runs: 0, rows: [] } });

    await saveOf(await standStill(context, first.url, DOOMED), "saved");
    const store = await storeWith(location);
    const byOtherRules = playedRun({ traits: { biasMs: 40, deviationMs: 5 }, ticks: 2400 });
    const byBot = playedRun({ traits: { biasMs: -60 }, seed: 2, ticks: 600 });
    await store.save(await runSaveOf({ ...byOtherRules, isPublic: false }));
    await store.save(await runSaveOf({ ...byBot, hasBot: true, players: [{ ...byBot.players[0], bot: "novice" }] }));
    const study = await finishedStudy();
    const { fit, rows, personaFile } = study.report;

    expect(study).toMatchObject({ status: "done", report: { runs: 2, unlike: 1 } });
    expect(fit).toMatchObject({ recordings: 1, biasMs: expect.closeTo(40, -1) });
    expect(parsePersona(personaFile, "players.yaml").traits.biasMs).toBe(fit.biasMs);
    expect(rows).toMatchObject([{ mode: "level1", difficulty: "hard", party: 1, people: { runs: 1, wins: 0 } }]);
    expect(Object.keys(rows[0].bots)).toEqual(["fitted", ...PERSONAS]);
    expect(
      await vi.waitUntil(() => store.playersStudy().then((stored) => stored.status === "done" && stored), 45_000),
    ).toEqual(study);
  });

  test("a run shown as saved survives kill -9, and one under way at a SIGTERM goes on in the next server", async (context) => {
    const location = await newLocation();
    const first = await command(location);
    const doomed = await standStill(context, first.url, DOOMED);
    const { runId } = await saveOf(doomed, "saved");
    doomed.leave(true);
    first.child.kill("SIGKILL");
    await first.ended;

    const second = await command(location, ["--shutdown-seconds", "0"]);
    const playing = await standStill(context, second.url, { ...SOLO, guestToken: GUEST });
    await until(() => playing.state.world.tick > 0);
    second.child.kill("SIGTERM");
    expect(await second.ended).toMatchObject({ status: 0 });
    await until(() => playing.reconnecting);

    const { server, enter } = await serveOn(context, location);
    const { url } = server;
    const back = await enter({ way: "join", name: "", code: playing.party.code, seatToken: playing.seatToken });
    expect(back.state.world.tick).toBeGreaterThanOrEqual(playing.state.world.tick);
    await server.rooms.find(back.party.code).close("overloaded");
    const { runs } = await until(() => ask(url, "/history", GUEST).then((page) => page.runs.length > 1 && page));
    expect(runs).toMatchObject([{ outcome: "interrupted" }, { id: runId, outcome: "lost", isTuned: true }]);
    // The bundle recorded these and the source checks them, so this also shows that both have one version.
    for (const { id } of runs) {
      const { verified, simulation } = await verify(await download(url, id));
      expect({ verified, version: simulation.recorded }).toEqual({ verified: true, version: simulation.current });
    }
  });

  test("with the database away play goes on, and the save is retried until the player sees it succeed", async (context) => {
    const location = await newLocation();
    const { server, enter } = await serveOn(context, location);
    const bringBack = await takeAway(location);
    const [doomed, other] = [await enter(DOOMED), await enter(SOLO)];
    const [listing, { runId }] = await Promise.all([ask(server.url, "/runs"), saveOf(doomed, "retrying")]);
    const { tick } = other.state.world;
    await until(() => other.state.world.tick > tick);
    expect(await healthOf(server.url)).toBe("degraded");
    expect(await metricOf(server.url, "anchor_saves_waiting")).toBe(1);
    expect(await metricOf(server.url, "anchor_save_failures_total")).toBeGreaterThan(0);
    await bringBack();

    expect(listing).toEqual({ status: 503, error: "Service Unavailable" });
    expect(await saveOf(doomed, "saved")).toMatchObject({ runId });
    expect(await ask(server.url, "/runs")).toMatchObject({ runs: [{ id: runId }] });
    await until(async () => (await healthOf(server.url)) === "ok");
  });

  test.for(["SIGINT", "SIGKILL"])("a save that waits on the database outlives %s", async (signal, context) => {
    const location = await newLocation();
    const first = await command(location);
    const bringBack = await takeAway(location);
    const { runId } = await saveOf(await standStill(context, first.url, DOOMED), "retrying");
    first.child.kill(signal);
    await first.ended;
    await bringBack();
    const { url } = await command(location);

    await until(async () => (await ask(url, `/runs/${runId}`)).status === 200);
    expect(await verify(await download(url, runId))).toMatchObject({ verified: true });
    expect(await ask(url, "/history", GUEST)).toMatchObject({ runs: [{ id: runId }] });
  });

  test("a damaged recording, and one that plays differently, hold up no other and keep their inputs", async (context) => {
    const location = await newLocation();
    const [good, differing, damaged] = [win({ outcome: "interrupted" }), win({ hash: "0000" }), win()];
    const store = await storeWith(location, [good, differing]);
    await store.save({ ...(await runSaveOf(damaged)), recording: btoa("not a recording") });
    const { server, logged } = await serveOn(context, location);

    for (const { id } of [damaged, differing]) {
      expect(await ask(server.url, `/runs/${id}/replay`)).toMatchObject({ status: 410 });
      expect(await ask(server.url, `/runs/${id}`)).toMatchObject({ hasReplay: false });
      expect(await store.bakeJob(id)).toMatchObject({ file: expect.any(Uint8Array) });
      expect(logged).toContainEqual(expect.objectContaining({ run: id, cause: expect.any(String) }));
    }
    expect(await verify(await download(server.url, good.id))).toMatchObject({ verified: true });
  });

  test("a guest's token, and no other, changes their profile, merges histories and withdraws runs", async (context) => {
    const [location, OTHER] = [await newLocation(), "another-browsers-own-token"];
    const run = win(by("Ada", GUEST));
    await storeWith(location, [run, win(by("Ada", OTHER))]);
    const { url } = (await serveOn(context, location)).server;
    const change = (profile) => ask(url, "/profile", GUEST, "PATCH", profile);
    const withdraw = (token, body) => ask(url, "/history/withdraw", token, "POST", body);
    const half = "x".repeat(MAX_PROFILE_BYTES / 2);

    expect(await change({ name: "\0<b>", one: half })).toEqual({ status: 201 });
    expect(await change({ two: half })).toMatchObject({ status: 413 });
    expect(await change([1])).toMatchObject({ status: 400 });
    expect(await change({ one: 1 })).toEqual({ status: 200 });
    expect(await withdraw(undefined, { what: "run" })).toMatchObject({ status: 401 });
    expect(await withdraw(OTHER, { what: "run", runId: run.id })).toMatchObject({ status: 404 });
    expect(await ask(url, "/history/merge", GUEST, "POST", { token: OTHER })).toMatchObject({ runs: 2 });
    expect(await ask(url, "/profile", OTHER)).toEqual({ status: 200, runs: 2, profile: { name: "\0<b>", one: 1 } });
    expect(await withdraw(OTHER, { what: "run" })).toEqual({ status: 200, runs: 2 });
    expect(await ask(url, "/leaderboard")).toMatchObject({ entries: [] });
  });

  test("the routes list, rank and refuse, and only the admin token removes", async (context) => {
    const { server } = await serveOn(context, await newLocation(), { maxRecordingBytes: 0 });
    const { url, archive } = server;
    const [slow, fast] = [win({ lastTick: 900 }), win()];
    for (const run of [slow, fast]) await archive.ask("save", await runSaveOf(run));
    await archive.ask("startUp");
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

  test("a balance report and its rows outlive the server that made them", async () => {
    const location = await newLocation();
    const first = await command(location);
    const request = { method: "POST", body: '{"runs": 2}', headers: { authorization: `Bearer ${ADMIN}` } };
    const { id } = await (await fetch(`${first.url}/api/balance`, request)).json();
    await until(async () => (await ask(first.url, `/balance/${id}`, ADMIN)).hasReport);
    const result = await ask(first.url, `/balance/${id}/result`, ADMIN);
    first.child.kill();
    await first.ended;
    const { url } = await command(location);

    expect(await ask(url, "/balance", ADMIN)).toMatchObject({ jobs: [{ id, status: "done" }] });
    expect(await ask(url, `/balance/${id}/result`, ADMIN)).toEqual({ ...result, status: 200 });
    const rows = await fetch(`${url}/api/balance/${id}/rows`, { headers: request.headers });
    expect(await rows.text()).toMatch(/^run,mode,.*\n1,level1,.*\n2,level1,.*\n$/);
  });
}
