import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, vi } from "vitest";
import { connect } from "../../../client/net/connect.ts";
import { ROOT } from "../../server/cli/anchor.ts";
import { piloting } from "../../server/rooms/harness.ts";
import { startNginx } from "./nginx.ts";
import { createDatabase, startPostgres } from "./postgres.ts";
import { redisUrl, startRedis } from "./redis.ts";
import { quietPort } from "../../server/cli/quiet-port.ts";
import { Service } from "./service.ts";

export const ADMIN = { Authorization: "Bearer open-sesame" };
export const PREFIX = "/games/anchor";

/** On Hard a run is lost in seconds. On Easy it never ends. */
export const RULES = [
  "level1.firstMinion=1250",
  "difficulties.hard.hero.hp=1",
  "difficulties.easy.hero.hp=1000000",
  "difficulties.easy.enemies.melee.hp=1000000",
].flatMap((rule) => ["--set", rule]);

export const urlOf = ({ port }) => `http://127.0.0.1:${port}`;
export const healthOf = async (service) => (await (await fetch(`${urlOf(service)}/healthz`)).json()).status;

const startAnchor = (args, envFor) =>
  Service.open((dir, port) => ({
    command: [process.execPath, join(ROOT, "bin/anchor-game.cjs"), ...args],
    env: { DATA_DIR: join(dir, "data"), ...envFor(`${port}`) },
    probe: async () => expect(await healthOf({ port })).toBe("ok"),
  }));

/** What docker-compose.yml runs, as plain processes, with a second worker and a second nginx for TLS. */
export function useTopology(gameSettings = {}) {
  const site = {};
  const opened = [];
  const closedAfter = async (opening) => {
    const service = await opening;
    opened.push(service);
    return service;
  };

  beforeAll(async () => {
    [site.redis, site.postgres] = await Promise.all([closedAfter(startRedis()), closedAfter(startPostgres())]);
    const tlsPort = await quietPort();
    site.publicUrl = `https://127.0.0.1:${tlsPort}${PREFIX}`;
    const REDIS_URL = redisUrl(site.redis.port);
    const settings = {
      REDIS_URL,
      DATABASE_URL: await createDatabase(site.postgres),
      ADMIN_TOKEN: "open-sesame",
      PUBLIC_URL: site.publicUrl,
      TRUST_PROXY: "1",
      SHUTDOWN_SECONDS: "300",
      ...gameSettings,
    };
    const game = (PROCESS_NAME) =>
      closedAfter(startAnchor(["serve", ...RULES], (PORT) => ({ ...settings, PORT, PROCESS_NAME })));
    const worker = () => closedAfter(startAnchor(["worker"], (HEALTH_PORT) => ({ REDIS_URL, HEALTH_PORT })));
    [site.game1, site.game2, ...site.workers] = await Promise.all([game("game1"), game("game2"), worker(), worker()]);
    const ports = [site.game1.port, site.game2.port];
    [site.nginx, site.tls] = await Promise.all([
      closedAfter(startNginx(ports)),
      closedAfter(startNginx(ports, tlsPort)),
    ]);
    site.url = urlOf(site.nginx) + PREFIX;
  });
  beforeEach(async () => {
    await Promise.all(opened.map((service) => service.start()));
    for (const game of [site.game1, site.game2])
      await vi.waitUntil(
        async () => (await healthOf(game)) === "ok" && (await site.metric(game, "anchor_clients")) === 0,
        {
          timeout: 60_000,
        },
      );
  });
  afterAll(async () => {
    for (const service of opened.reverse()) {
      await service.stop("SIGINT");
      await service.close();
    }
  });

  /** nginx would pick either process, so the first request goes to the chosen one. All else goes through nginx. */
  site.enterAt = async (game, entry) => {
    const realFetch = fetch;
    vi.stubGlobal("fetch", (_url, init) => realFetch(`${urlOf(game)}/api/entries`, init));
    const entering = connect(site.url, entry);
    vi.unstubAllGlobals();
    const session = await entering;
    const idle = piloting(() => ({}));
    const frames = setInterval(() => session.drive(performance.now(), idle), 50);
    onTestFinished(() => {
      clearInterval(frames);
      session.leave();
    });
    return session;
  };

  site.api = async (path, init = {}, base = site.url) =>
    (await fetch(`${base}/api${path}`, { headers: ADMIN, ...init })).json();

  /** Its sum over every label. */
  site.metric = async (game, name) => {
    const text = await (await fetch(`${urlOf(game)}/metrics`, { headers: ADMIN })).text();
    const lines = text.split("\n").filter((line) => line.startsWith(name));
    return lines.reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
  };
  return site;
}
