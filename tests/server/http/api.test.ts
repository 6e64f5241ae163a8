import { mkdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fetchRules } from "../../../client/net/api.ts";
import { startServer } from "../../../server/server.ts";
import { scratchDir } from "../cli/anchor.ts";
import { serve, SOLO } from "../rooms/harness.ts";

async function site(t, options = {}) {
  const clientDir = scratchDir();
  const files = { "index.html": "game", "lab/index.html": "lab", ".secret": "no" };
  mkdirSync(join(clientDir, "lab"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(clientDir, name), content);
  const { server } = await serve(t, { clientDir, ...options });
  const get = (path, init = {}) => fetch(server.url + path, init);
  const post = (path, body) => get(path, { method: "POST", headers: { "Content-Type": "application/json" }, body });
  return { server, get, post };
}

test("every page works when opened cold, and is checked for changes each time", async (t) => {
  const { get } = await site(t);
  for (const [path, page] of Object.entries({
    "/": "game",
    "/play/ABCDE": "game",
    "/watch/x": "game",
    "/lab": "lab",
    "/lab/": "lab",
  })) {
    const response = await get(path);
    expect([response.status, await response.text()]).toEqual([200, page]);
    expect(response.headers.get("cache-control")).toContain("max-age=0");
  }
});

test("a browser at an unknown address gets the game, to show it the way back, but never from the API", async (t) => {
  const { get } = await site(t);
  const visit = async (path) => {
    const response = await get(path, { headers: { Accept: "text/html,application/xml;q=0.9,*/*;q=0.8" } });
    return [response.status, await response.text()];
  };

  for (const path of ["/nope/x", "/play/", "/watch"]) expect(await visit(path)).toEqual([404, "game"]);
  for (const path of ["/api/nope", "/assets/gone.js"])
    expect(await visit(path)).toEqual([404, '{"error":"Not Found"}']);
});

test("health, rooms and the rules in force are JSON", async (t) => {
  const { get, server } = await site(t, { tunings: [{ hero: { hp: 123 } }] });
  expect(await (await get("/healthz")).json()).toEqual({ status: "ok" });
  expect(await (await get("/api/rooms")).json()).toEqual({ rooms: [] });
  expect(await fetchRules(server.url, "level1", "easy")).toMatchObject({
    hero: { hp: 123 },
    enemies: { melee: { attack: 25 } },
  });
});

test("errors are JSON with a fitting status", async (t) => {
  const { get, post } = await site(t);
  const cases = [
    [404, get("/nothing")],
    [404, get("/assets/missing.js")],
    [404, get("/.secret")],
    [404, get("/assets/%E0%A4%A")],
    [400, get("/play/%E0%A4%A")],
    [400, get("/api/rules?difficulty=brutal")],
    [400, post("/api/entries", "{")],
    [400, get("/api/entries", { method: "POST" })],
    [413, post("/api/entries", JSON.stringify({ ...SOLO, name: "x".repeat(5000) }))],
    [404, post("/api/entries", JSON.stringify({ way: "watch", code: "NONE" }))],
  ];
  for (const [status, answering] of cases) {
    const response = await answering;
    expect([response.status, await response.json()], response.url).toMatchObject([
      status,
      { error: expect.any(String) },
    ]);
  }
});

test("a client cannot give a room its rules or seed, or reach Colyseus's own matchmaking", async (t) => {
  const { post } = await site(t);
  for (const extra of [{ rules: {} }, { seed: 1 }, { show: {} }]) {
    expect((await post("/api/entries", JSON.stringify({ ...SOLO, ...extra }))).status).toBe(400);
  }
  expect((await post("/matchmake/create/game", "{}")).status).toBe(404);
});

test("a socket that is not for a room is turned away", async (t) => {
  const { server } = await site(t);
  const headers = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": btoa("sixteen bytes ok"),
  };
  for (const path of ["/", "*", "http://[/"]) {
    const response = await new Promise((resolve) => request(server.url, { path, headers }, resolve).end());
    expect(response.resume().statusCode).toBe(401);
  }
});

test("a port in use is refused in one line that names it", async (t) => {
  const { port } = new URL((await site(t)).server.url);
  await expect(startServer({ port: Number(port) })).rejects.toThrow(
    `Cannot listen on 127.0.0.1:${port}: address already in use`,
  );
});
