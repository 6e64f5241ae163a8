import { test } from "vitest";
import { HOST, refusalOf, serve, SOLO, until } from "./harness.ts";

const NEVER = new AbortController().signal;

test.concurrent(
  "a stopping server opens no room, lets go of those with no run in play, and lets a run finish",
  async (t) => {
    const { enter, join, start, server, worldOf } = await serve(t);
    const [host, lobby] = await Promise.all([HOST, HOST, { way: "demo" }].map((entry) => enter(entry)));
    await start(host);
    const drained = server.drain(NEVER);

    const health = await fetch(`${server.url}/healthz`);
    t.expect([health.status, await health.json()]).toEqual([503, { status: "stopping" }]);
    for (const entry of [SOLO, { way: "quick", name: "" }])
      t.expect(await refusalOf(enter(entry))).toBe("serverStopping");
    await until(() => server.rooms.all.length === 1 && (lobby.reconnecting || lobby.refusal));
    const friend = await join(host);
    t.expect(host).toMatchObject({ reconnecting: false, party: { status: "playing" } });

    worldOf(host).outcome = "won";
    await drained;
    await until(() => host.result && friend.result);
    t.expect(host.party).toMatchObject({ status: "ended", runNumber: 1 });
  },
);

test.concurrent("it waits for a run only until its deadline", async (t) => {
  const { enter, server } = await serve(t);
  const solo = await enter(SOLO);
  await server.drain(AbortSignal.timeout(100));
  t.expect(server.rooms.has(solo.party.code)).toBe(true);
});
