import { once } from "node:events";
import { createServer } from "node:net";
import { dirname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../../client/net/connect.ts";
import { HOST, refusalOf, until } from "../rooms/harness.ts";
import { launch, refusal, scratchDir, scratchFile, start } from "./anchor.ts";

async function serve(flags = [], env = {}) {
  const command = start(["serve", ...flags], { env: { PORT: "0", DATA_DIR: scratchDir(), ...env } });
  const [, url] = await command.printed(/^Anchor is running at (http:\/\/127\.0\.0\.1:\d+)\n/);
  return { ...command, url };
}

async function takenPort() {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  return `${other.address().port}`;
}

const statusWith = async (url, token) =>
  (await fetch(`${url}/api/balance`, { headers: { authorization: `Bearer ${token}` } })).status;

test.each(["SIGINT", "SIGTERM"])("it serves the game at the URL that it prints, until %s", async (signal) => {
  const { url, child, ended } = await serve(["--data", scratchDir()]);
  expect(await (await fetch(url)).text()).toMatch(/<script type="module"[^>]* src="\/assets\//);

  child.kill(signal);

  expect(await ended).toMatchObject({ status: 0 });
  await expect(fetch(url)).rejects.toThrow();
});

test("ending `npm start` ends its server", async () => {
  const { child, ended, printed } = launch("npm", ["start", "--", "--port", "0", "--data", scratchDir()]);
  const [, url] = await printed(/Anchor is running at (\S+)\n/);

  child.kill("SIGTERM");
  await ended;

  await expect(fetch(url)).rejects.toThrow();
});

test("an admin token is generated and printed when the setting is empty", async () => {
  const { url, printed } = await serve([], { ADMIN_TOKEN: "", HOST: "" });
  const [, token] = await printed(/Admin token: ([\w-]{24})\n/);

  expect(await statusWith(url, token)).toBe(200);
  expect(await statusWith(url, "another")).toBe(401);
});

test("a given admin token is used, and never printed", async () => {
  const { url, child, ended } = await serve([], { ADMIN_TOKEN: "open-sesame" });
  expect(await statusWith(url, "open-sesame")).toBe(200);

  child.kill();

  expect(JSON.stringify(await ended)).not.toContain("sesame");
  expect(await refusal(["serve", "--port", "0", "--admin-token", "open sesame"])).not.toContain("sesame");
});

test("--tuning sets the rules that clients get, and a flag beats the environment", async () => {
  const tuning = scratchFile("t.yaml", "difficulties: { hard: { hero: { hp: 123 } } }");
  const { url } = await serve(["--tuning", tuning, "--port", "0"], { PORT: await takenPort() });
  const heroHp = async (difficulty) =>
    (await (await fetch(`${url}/api/rules?difficulty=${difficulty}`)).json()).hero.hp;

  expect([await heroHp("hard"), await heroHp("normal")]).toEqual([123, 300]);
});

test("a limit is set by its variable or its flag, in the unit that its name gives", async () => {
  const { url } = await serve(["--max-rooms", "1"], { MAX_IDLE_SECONDS: "2" });
  const lobby = await connect(url, HOST);
  onTestFinished(() => lobby.leave());
  const enteredMs = performance.now();

  expect(await refusalOf(connect(url, HOST))).toBe("serverFull");
  expect(await until(() => lobby.refusal)).toBe("idle");
  expect(performance.now() - enteredMs).toBeGreaterThan(1000);
});

test("`worker` refuses to start without Redis", async () => {
  expect(await refusal(["worker"])).toContain("set REDIS_URL");
});

test("--client-dir serves another build", async () => {
  const { url } = await serve(["--client-dir", dirname(scratchFile("index.html", "<p>Another build"))]);

  expect(await (await fetch(url)).text()).toBe("<p>Another build");
  expect(await refusal(["serve", "--port", "0", "--client-dir", scratchDir()])).toContain("no built client");
});

test("a port in use is refused in one line", async () => {
  const port = await takenPort();

  expect(await refusal(["serve", "--port", port, "--data", scratchDir()])).toMatch(
    new RegExp(`${port}.*already in use`),
  );
});

test.each([
  [{ PORT: "http" }, "'http' from env 'PORT' is invalid"],
  [{ PORT: "65536" }, "from 0 to 65535"],
  [{ HOST: "http://localhost" }, "Give an IP address or a host name."],
  [{ DATABASE_URL: "mysql://localhost/anchor" }, "must start with postgres://"],
  [{ MAX_RECORDINGS_MB: "lots" }, "Give a whole number"],
  [{ PUBLIC_URL: "localhost:8080" }, "Give an http or https address"],
  [{ PUBLIC_URL: "http://localhost/game?x" }, "Give an http or https address"],
  [{ PUBLIC_URL: "http://localhost/a(b" }, "Its path may hold only"],
  [{ PUBLIC_URL: "http://localhost/play" }, "one of the game's own routes"],
  [{ REDIS_URL: "localhost:6379" }, "must start with redis://"],
  [{ PROCESS_NAME: "game/1" }, "letters, digits"],
  [{ TRUST_PROXY: "true" }, "from 0 to 10"],
  [{ MAX_MESSAGE_BYTES: "10" }, "from 1024"],
])("the setting %j is refused in one line", async (env, cause) => {
  expect(await refusal(["serve"], { env: { PORT: "0", ...env } })).toContain(cause);
});

test.each([
  [{ PUBLIC_URL: "https://example.com", DATABASE_URL: "postgres://127.0.0.1:1/anchor" }, "set PROCESS_NAME"],
  [{ PROCESS_NAME: "game1" }, "set DATABASE_URL"],
])("with REDIS_URL and only %j it refuses to start", async (env, advice) => {
  expect(await refusal(["serve", "--port", "0"], { env: { ...env, REDIS_URL: "redis://127.0.0.1:1" } })).toContain(
    advice,
  );
});
