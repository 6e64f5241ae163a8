import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../server/cli/anchor.ts";
import { upgradeCalls } from "./support/upgrade.ts";

const [PROGRAM, ...ARGS] = process.env.DOCKER_COMPOSE ? [process.env.DOCKER_COMPOSE] : ["docker", "compose"];
const SECRETS = { ADMIN_TOKEN: "a", POSTGRES_PASSWORD: "b", REDIS_PASSWORD: "c" };

/** It only reads the file, and needs no Docker engine. */
function config(settings) {
  const args = [...ARGS, "--env-file", "/dev/null", "config", "--format", "json"];
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...settings };
  const result = spawnSync(PROGRAM, args, { cwd: ROOT, env, encoding: "utf8" });
  expect(result.error, "Install Docker Compose, or name its program in DOCKER_COMPOSE").toBeUndefined();
  return result;
}

function servicesWith(settings) {
  const { stdout, stderr } = config(settings);
  expect(stderr).toBe("");
  return JSON.parse(stdout).services;
}

test.each(Object.keys(SECRETS))("%s has no default", (name) => {
  const { status, stderr } = config({ ...SECRETS, [name]: "" });
  expect(status).not.toBe(0);
  expect(stderr).toContain(`required variable ${name} is missing`);
});

test("every service has a health check and a user other than root, and only nginx has a port", () => {
  const services = servicesWith(SECRETS);
  const imageUser = /^USER (\w+)$/m.exec(readFileSync(join(ROOT, "Dockerfile"), "utf8"))[1];

  expect(Object.keys(services)).toEqual(["game1", "game2", "nginx", "postgres", "redis", "worker"]);
  for (const [name, { healthcheck, user, build, ports }] of Object.entries(services)) {
    expect(healthcheck.test, name).toBeDefined();
    expect(build ? imageUser : user, name).toBeOneOf(["node", "nginx", "redis", "postgres"]);
    expect(ports !== undefined, name).toBe(name === "nginx");
  }
  expect(services.postgres.volumes).toMatchObject([{ type: "volume" }]);
});

test("nginx is given every file and value that its configuration needs, and routes to each game by its name", () => {
  const { nginx, game1, game2 } = servicesWith({ ...SECRETS, TLS: "1" });
  const template = readFileSync(join(ROOT, "deploy/anchor.conf.template"), "utf8");
  const needed = new Set([...template.matchAll(/\$\{(\w+)\}/g)].map(([, name]) => name));

  expect(new Set(Object.keys(nginx.environment))).toEqual(needed);
  expect(nginx.environment.LISTEN).toBe("8080 ssl");
  expect(nginx.volumes.filter(({ source }) => !existsSync(source))).toEqual([]);
  expect(nginx.volumes.map(({ target }) => target)).toContain("/etc/nginx/tls-on");
  expect(template).toContain(`/ws/(${game1.environment.PROCESS_NAME}|${game2.environment.PROCESS_NAME})/`);
});

test.each([undefined, "", "0", "false", "off", "no"])("TLS=%s leaves TLS off", (TLS) => {
  const { nginx } = servicesWith({ ...SECRETS, TLS });

  expect(nginx.environment.LISTEN).toBe("8080");
  expect(nginx.volumes.map(({ target }) => target)).not.toContain("/etc/nginx/tls-on");
});

test("a value of TLS that is neither on nor off is refused", () => {
  expect(config({ ...SECRETS, TLS: "maybe" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("TLS-maybe"),
  });
});

test("the games stop before anything that they need to drain, and keep their waiting saves in volumes of their own", () => {
  const { nginx, game1, game2 } = servicesWith(SECRETS);

  expect(nginx.depends_on).toBeUndefined();
  for (const game of [game1, game2]) {
    expect(Object.keys(game.depends_on).sort()).toEqual(["nginx", "postgres", "redis"]);
    expect(game.volumes).toMatchObject([{ type: "volume", source: game.environment.PROCESS_NAME, target: "/data" }]);
  }
});

test("the upgrade replaces nginx and then every service that is built from the source, one at a time", () => {
  const calls = upgradeCalls();
  const built = Object.entries(servicesWith(SECRETS)).flatMap(([name, { build }]) => (build ? [name] : []));

  expect(calls[0]).toBe("compose build");
  expect(calls.slice(1).map((call) => /--no-deps --wait .*?(\w+)$/.exec(call)?.[1])).toEqual(["nginx", ...built]);
});
