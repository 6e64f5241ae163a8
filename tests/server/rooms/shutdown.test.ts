import { test } from "vitest";
import { HOST, READY, refusalOf, serve, SOLO, until } from "./harness.ts";

const NEVER = new AbortController().signal;

test.concurrent(
  "a stopping server opens no room, closes those with no players' run, and lets a run finish",
  async (t) => {
    const { enter, join, start, server, worldOf } = await serve(t, { limits: { lastResultsMs: 3000 } });
    const [host, lobby, demo] = await Promise.all([HOST, HOST, { way: "demo" }].map((entry) => enter(entry)));
    await start(host);
    const drained = server.drain(NEVER);

    const health = await fetch(`${server.url}/healthz`);
    t.expect([health.status, await health.json()]).toEqual([503, { status: "stopping" }]);
    for (const entry of [SOLO, { way: "quick", name: "" }])
      t.expect(await refusalOf(enter(entry))).toBe("serverStopping");
    await until(() => lobby.refusal === "serverStopped" && demo.refusal === "serverStopped");
    const friend = await join(host);
    t.expect(host).toMatchObject({ refusal: undefined, party: { status: "playing" } });

    worldOf(host).outcome = "won";
    await until(() => host.result && friend.result);
    for (const session of [host, friend]) session.send(READY);
    await drained;
    t.expect(await until(() => host.refusal)).toBe("serverStopped");
    t.expect(host.party).toMatchObject({ status: "ended", runNumber: 1 });
  },
);

test.concurrent("it waits for a run only until its deadline", async (t) => {
  const { enter, server } = await serve(t);
  const solo = await enter(SOLO);
  await server.drain(AbortSignal.timeout(100));
  t.expect(server.rooms.list()).toMatchObject([{ code: solo.party.code }]);
});
