import { dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { playAndSave } from "../../../bench/routes/saved-runs.ts";
import { REGULAR } from "../../../bench/storage/many-runs.ts";
import { MonotonicStore } from "../../../server/http/rate-store.ts";
import { scratchDir, scratchFile } from "../cli/anchor.ts";
import { HOST, serve, SOLO, until } from "../rooms/harness.ts";

const post = ({ url }, entry, headers = {}) =>
  fetch(`${url}/api/entries`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(entry),
  });

async function statusesFrom(server, addresses) {
  const statuses = [];
  for (const address of addresses) statuses.push((await post(server, HOST, { "X-Forwarded-For": address })).status);
  return statuses;
}

test("a forwarded address counts for nothing unless a proxy is trusted", async (t) => {
  const { server } = await serve(t, { limits: { roomsPerAddress: 1 } });
  expect(await statusesFrom(server, ["192.0.2.1", "192.0.2.2"])).toEqual([200, 429]);
});

test("behind a trusted proxy, only the address that it adds counts, and one IPv6 household is one address", async (t) => {
  const { server } = await serve(t, { trustedProxies: 1, limits: { roomsPerAddress: 1 } });
  expect(await statusesFrom(server, ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"])).toEqual([200, 200, 429]);
  expect(await statusesFrom(server, ["2001:db8::1", "2001:db8:0:1::2", "2001:db8:1::1"])).toEqual([200, 429, 200]);
});

test("too many requests are refused with a time to try again, while health checks and a run go on", async (t) => {
  const { server, enter } = await serve(t, { limits: { requestsPerMinute: 2 } });
  const solo = await enter(SOLO);
  expect((await fetch(`${server.url}/api/rooms`)).status).toBe(200);
  const refused = await fetch(`${server.url}/api/rooms`);

  expect([refused.status, await refused.json()]).toMatchObject([429, { refusal: "tooFast" }]);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  await until(() => solo.state.world.tick > 0);
});

test("setting the wall clock back or forward changes no address's wait", async (t) => {
  const { server } = await serve(t, { limits: { requestsPerMinute: 1 } });
  const trueNow = Date.now;
  await fetch(`${server.url}/api/rooms`);

  for (const stepMs of [-3_600_000, 3_600_000]) {
    const clock = vi.spyOn(Date, "now").mockImplementation(() => trueNow() + stepMs);
    const { status, headers } = await fetch(`${server.url}/api/rooms`).finally(() => clock.mockRestore());
    expect(status).toBe(429);
    expect(Number(headers.get("retry-after"))).toBeLessThanOrEqual(60);
  }
});

test("an address's window ends although the wall clock was set back during it", async (t) => {
  const store = new MonotonicStore(20);
  for (let hit = 0; hit < 1000; hit++) store.increment("a");
  const clock = vi.spyOn(Date, "now").mockReturnValue(0);
  t.onTestFinished(() => clock.mockRestore());

  await until(() => store.increment("a").totalHits === 1);
  expect(store.increment("b").totalHits).toBe(1);
});

test("a save that is continued counts among its address's rooms", async (t) => {
  const storage = { dataDir: scratchDir() };
  await playAndSave(storage);
  const { server } = await serve(t, { storage, trustedProxies: 1, limits: { roomsPerAddress: 1 } });
  const [{ code }] = await server.archive.ask("savedRuns", REGULAR.token);
  const continuing = { way: "join", name: "Ada", code, guestToken: REGULAR.token };
  await statusesFrom(server, ["192.0.2.1"]);

  expect((await post(server, continuing, { "X-Forwarded-For": "192.0.2.1" })).status).toBe(429);
  expect((await post(server, continuing, { "X-Forwarded-For": "192.0.2.2" })).status).toBe(200);
  expect(await statusesFrom(server, ["192.0.2.2"])).toEqual([429]);
});

test("the limit on a body can be set", async (t) => {
  const { server } = await serve(t, { limits: { bodyBytes: 1024 } });
  expect((await post(server, { ...SOLO, name: "x".repeat(1024) })).status).toBe(413);
});

test("every answer forbids foreign scripts and framing, and only an https site insists on https", async (t) => {
  const headersAt = async (publicUrl) => (await fetch(`${(await serve(t, { publicUrl })).server.url}/nothing`)).headers;
  const [plain, secure] = [await headersAt(undefined), await headersAt("https://anchor.example")];

  expect(plain.get("content-security-policy")).toMatch(/default-src 'self';.*frame-ancestors 'self'/);
  expect(plain.get("content-security-policy")).not.toMatch(/script-src|eval|upgrade/);
  expect(Object.fromEntries(plain)).toMatchObject({
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
  });
  expect([plain, secure].map((headers) => headers.get("strict-transport-security"))).toEqual([
    null,
    "max-age=31536000",
  ]);
});

test("under a prefix, pages name their files by it, whether or not a proxy takes it off", async (t) => {
  const clientDir = dirname(scratchFile("index.html", '<script src="/assets/a.js"></script>'));
  const { server, enter } = await serve(t, { clientDir, publicUrl: "https://anchor.example/a/b" });

  for (const path of ["/a/b", "/a/b/", "/a/b/play/CODE", "/play/CODE"])
    expect(await (await fetch(server.url + path)).text()).toBe('<script src="/a/b/assets/a.js"></script>');
  expect((await enter(HOST, `${server.url}/a/b`)).seat).toBe(0);
});

test("metrics need the admin token, and count rooms, clients, ticks, bytes, overturned grades and refusals", async (t) => {
  const { server, enter, watch } = await serve(t, { adminToken: "sesame", limits: { rooms: 1 } });
  async function read() {
    const text = await (await fetch(`${server.url}/metrics`, { headers: { Authorization: "Bearer sesame" } })).text();
    return Object.fromEntries([...text.matchAll(/^(\w\S*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]));
  }
  const solo = await enter(SOLO);
  const spectator = await watch(solo);
  await post(server, HOST);
  solo.stats.overturned = 3;
  spectator.stats.overturned = 50;
  await until(() => solo.state.world.tick > 90);

  expect((await fetch(`${server.url}/metrics`)).status).toBe(401);
  await expect.poll(read, { timeout: 30_000 }).toMatchObject({
    'anchor_rooms{status="playing"}': 1,
    'anchor_rooms{status="lobby"}': 0,
    'anchor_clients{role="player"}': 1,
    'anchor_clients{role="spectator"}': 1,
    'anchor_refusals_total{reason="serverFull"}': 1,
    anchor_overturned_grades_total: 3,
  });
  const received = solo.bytesDown + spectator.bytesDown;
  const figures = await read();
  expect(figures['anchor_socket_bytes_total{direction="out"}']).toBeGreaterThan(received);
  for (const name of [
    "anchor_tick_seconds_count",
    'anchor_socket_bytes_total{direction="in"}',
    "process_cpu_seconds_total",
  ])
    expect(figures[name], name).toBeGreaterThan(0);
});
