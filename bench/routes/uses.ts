import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { textOfLevel } from "../../server/levels/read.ts";
import { CLIENT_DIR } from "../../server/paths.ts";
import { cursorOf } from "../../server/store/cursor.ts";
import { SOCKET_PATH } from "../../shared/protocol/wire/messages.ts";
import { ADMIN_TOKEN } from "../net/server-process.ts";
import { DAILY, endedAtOf, OLD_RULES, REGULAR, runIdAt } from "../storage/many-runs.ts";
import type { Call } from "./call.ts";
import { LEAVER, type Fixtures } from "./fixtures.ts";
import { saveCodeAt } from "./saved-runs.ts";

/** One way in which an address can use a route, chosen to cost the server the most. */
export interface Use {
  readonly name: string;
  /** Its nth request, from 0. */
  readonly call: (n: number) => Call;
  /** Some answer must have this status, or the route itself was not measured. The default is 200. */
  readonly status?: number;
  /** By default a hundred connections each ask again once answered. Otherwise every request opens a connection at once. */
  readonly pattern?: "atOnce" | "neverReading";
  /** How many requests it makes. The default is a minute's allowance. */
  readonly count?: number;
  readonly watchesMemory?: true;
}

const as = (token: string): Call["headers"] => ({ Authorization: `Bearer ${token}` });
const [ADMIN, GUEST] = [as(ADMIN_TOKEN), as(REGULAR.token)];
const strangerToken = (n: number): string => `a-stranger-with-number-${n}`;
const nth = <Item>(items: readonly Item[], n: number): Item => items[n % items.length] as Item;

const get = (path: string, headers: Call["headers"] = {}): Call => ({ method: "GET", path, headers });
const remove = (path: string, headers: Call["headers"] = {}): Call => ({ method: "DELETE", path, headers });
const post = (path: string, body: object, headers: Call["headers"] = {}, method = "POST"): Call => ({
  ...{ method, path, body: JSON.stringify(body) },
  headers: { ...headers, "Content-Type": "application/json" },
});

const UPGRADE = {
  ...{ Connection: "Upgrade", Upgrade: "websocket" },
  ...{ "Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": btoa("sixteen bytes ok") },
};

/** The nth combination of the five filters. Most combinations match no run. */
const filtersAt = (n: number): string =>
  ["party=4", "mode=expedition", "difficulty=hard", `rulesVersion=${OLD_RULES}`, `daily=${DAILY}`]
    .filter((_, bit) => (n >> bit) & 1)
    .join("&");

/** What a browser fetches first: the page, and the scripts and styles that it names. */
export const firstFiles = (): string[] => [
  "/",
  ...(readFileSync(join(CLIENT_DIR, "index.html"), "utf8").match(/\/assets\/[^"]+/g) ?? []),
];

function fileUses(): Use[] {
  const sizeOf = (name: string): number => statSync(join(CLIENT_DIR, "assets", name)).size;
  const assets = readdirSync(join(CLIENT_DIR, "assets")).filter((name) => /\.(js|css|woff2)$/.test(name));
  const script = `/assets/${assets.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0]}`;
  const plainScript = get(script, { "Accept-Encoding": "identity" });
  const pages = ["/", "/index.html", "/play/ABCDE", "/watch/ABCDE", "/replay", "/lab"];
  const html = { Accept: "text/html" };
  return [
    { name: "One script", call: () => get(script), watchesMemory: true },
    { name: "One script, uncompressed", call: () => plainScript, watchesMemory: true },
    { name: "Every asset", call: (n) => get(n % 9 ? `/assets/${nth(assets, n)}` : "/third-party-licenses.md") },
    { name: "Pages", call: (n) => get(nth(pages, n), html) },
    { name: "The map", call: () => get("/map/level1", html) },
    { name: "404s", call: (n) => get(`${nth(["", "/api", "/assets"], n)}/no-${n}`, html), status: 404 },
    { name: "/healthz", call: () => get("/healthz") },
    { name: "Socket upgrades", call: (n) => get(`${SOCKET_PATH}/a/b?sessionId=${n}`, UPGRADE), status: 101 },
  ];
}

function readingUses({ runs, shortReplay, longReplay, report }: Fixtures): Use[] {
  const placeAt = (n: number): number => runs - ((n * 7919) % runs);
  const after = (n: number): string =>
    `after=${cursorOf({ passed: 0, score: 3000 + (n % 90) * 100, endedAt: endedAtOf(placeAt(n)), id: runIdAt(1) })}`;
  const long = get(`/api/runs/${longReplay}/replay`);
  return [
    { name: "/metrics", call: () => get("/metrics", ADMIN) },
    { name: "Rooms", call: () => get("/api/rooms") },
    { name: "Rules", call: (n) => get(`/api/rules?mode=${nth(["level1", "survival", "expedition"], n)}`) },
    { name: "Runs, party=4", call: () => get("/api/runs?party=4") },
    { name: "Runs, every filter", call: (n) => get(`/api/runs?limit=100&${filtersAt(n)}`) },
    { name: "Runs, deep pages", call: (n) => get(`/api/runs?limit=100&mode=level1&${after(n)}`) },
    { name: "Runs, all at once", call: () => get("/api/runs?limit=100"), pattern: "atOnce" },
    { name: "History", call: (n) => get(`/api/history?limit=100&${filtersAt(n)}&${after(n)}`, GUEST) },
    { name: "Leaderboard", call: (n) => get(`/api/leaderboard?limit=100&${after(n)}`) },
    { name: "A run's rank", call: (n) => get(`/api/runs/${runIdAt(placeAt(n))}`) },
    { name: "Short replay", call: () => get(`/api/runs/${shortReplay}/replay`) },
    { name: "Long replay", call: () => long, watchesMemory: true },
    { name: "Long replay, never read", call: () => long, pattern: "neverReading", count: 100, watchesMemory: true },
    { name: "Profile", call: () => get("/api/profile", GUEST) },
    { name: "Progress", call: () => get("/api/progress", GUEST) },
    { name: "Saves", call: (n) => get(`/api/saves?room=${saveCodeAt(n)}`, GUEST) },
    { name: "Balance jobs", call: () => get("/api/balance", ADMIN) },
    { name: "A job, and its cancelling", call: (n) => (n % 2 ? get : remove)(`/api/balance/${report}`, ADMIN) },
    { name: "A job's result", call: () => get(`/api/balance/${report}/result`, ADMIN) },
    { name: "A job's report", call: () => get(`/api/balance/${report}/report`, ADMIN) },
    { name: "A job's rows", call: () => get(`/api/balance/${report}/rows`, ADMIN), count: 300, watchesMemory: true },
    {
      name: "A job's rows, uncompressed",
      call: () => get(`/api/balance/${report}/rows`, { ...ADMIN, "Accept-Encoding": "identity" }),
      count: 100,
      watchesMemory: true,
    },
  ];
}

/** These change what the others read, or leave rooms open, so they come last. */
function writingUses({ runs, saves }: Fixtures): Use[] {
  const profile = (n: number): object => ({ notes: String(n).padEnd(16_000, "x") });
  const enter = (entry: object): Call => post("/api/entries", entry);
  const solo = { way: "solo", name: "Cy", difficulty: "normal", isPublic: true };
  const level: unknown = parse(textOfLevel("level1") ?? "");
  return [
    {
      name: "Changing profiles",
      call: (n) => post("/api/profile", profile(n), as(strangerToken(n % 150)), "PATCH"),
      status: 201,
    },
    { name: "Merging", call: (n) => post("/api/history/merge", { token: strangerToken(n) }, GUEST) },
    { name: "Removing runs", call: (n) => remove(`/api/runs/${runIdAt(1 + (n % runs))}`, ADMIN) },
    { name: "Removing names", call: (n) => remove(`/api/names?name=${n === 1 ? LEAVER.name : n}`, ADMIN) },
    {
      name: "Withdrawing",
      call: (n) => post("/api/history/withdraw", { what: n ? "run" : "name" }, as(LEAVER.token)),
    },
    { name: "Erasing progress", call: () => remove("/api/progress", GUEST), status: 204 },
    { name: "Giving up saves", call: (n) => remove(`/api/saves/${saveCodeAt(n % (saves / 2))}`, GUEST) },
    { name: "Entries, wrong codes", call: (n) => enter({ way: "watch", code: `${22_222 + n}` }), status: 404 },
    { name: "Entries, the demo", call: () => enter({ way: "demo" }) },
    {
      name: "Entries, continuing saves",
      call: (n) =>
        enter({ way: "join", name: "Cy", code: saveCodeAt(saves - 1 - (n % (saves / 2))), guestToken: REGULAR.token }),
    },
    { name: "Entries, solo", call: () => enter({ ...solo, mode: "expedition" }) },
    { name: "Entries, with a level", call: () => enter({ ...solo, level }) },
    {
      name: "Entries, bots to watch",
      call: () => enter({ way: "watchBot", mode: "survival", difficulty: "normal", persona: "expert" }),
    },
    // The admin's rooms have no limit but the process's own, so this opens as many as any other address may.
    { name: "The lab's bots to watch", call: () => post("/api/balance/watch", {}, ADMIN), status: 201, count: 100 },
    { name: "Fitting the players", call: () => post("/api/balance/players", {}, ADMIN), status: 202 },
    { name: "The players' fit", call: () => get("/api/balance/players", ADMIN) },
    { name: "Starting jobs", call: () => post("/api/balance", { runs: 20_000 }, ADMIN), status: 202 },
  ];
}

/** A test fails if the server has a route that none of these reaches. */
export const usesOf = (fixtures: Fixtures): Use[] => [
  ...fileUses(),
  ...readingUses(fixtures),
  ...writingUses(fixtures),
];
