import { expect, onTestFinished, test } from "vitest";
import { listRooms, listRuns } from "../../../client/net/api.ts";
import { connect } from "../../../client/net/connect.ts";
import { serve, until } from "../rooms/harness.ts";
import { anchor } from "./anchor.ts";
import { restartableServer } from "./restartable.ts";

const pressesIn = ({ perfect, good, miss }) => perfect + good + miss;

test("bot plays its run to the end across a kill -9, and totals only the play that stood", async () => {
  const survival = { rounds: 1, firstRoundBars: 5, lastRoundBars: 5, spawnDistance: 120, warningBeats: 1 };
  const server = await restartableServer({ hero: { hp: 9000 }, survival });
  const ended = anchor(["bot", server.url, "--mode", "survival", "--json"]);
  const { code } = await until(async () => (await listRooms(server.url))[0]);
  const spectator = await connect(server.url, { way: "watch", code });
  onTestFinished(() => spectator.leave());
  await until(() => spectator.state.world?.tick > 260);
  const { runKey } = spectator;

  await server.stop();
  await server.start();

  const { status, stdout, stderr } = await ended;
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/Lost the server.*\nReconnected\n/);
  const { runs } = await until(() => listRuns(server.url).then((page) => page.runs.length > 0 && page));
  expect(runs).toMatchObject([{ outcome: "won" }]);
  const { heroes } = await until(() => spectator.result);
  expect(spectator.runKey).not.toBe(runKey);
  const { grades, heroSeconds } = JSON.parse(stdout);
  expect(pressesIn(grades)).toBeGreaterThan(0);
  expect(pressesIn(grades)).toBe(pressesIn(heroes[0].grades));
  expect(heroSeconds).toBeLessThanOrEqual(runs[0].seconds + 3);
});

test("bot gives up on a server that stays away for --reconnect-seconds, and says so", async (t) => {
  const { server, link } = await serve(t);
  const line = await link();
  const ended = anchor(["bot", line.url, "--reconnect-seconds", "1", "--json"]);
  await until(() => server.rooms.all[0]?.setup.controller.run?.driver.lastInputTick > 10);
  line.isDown = true;
  line.cut();

  const { status, stdout, stderr } = await ended;
  expect(status).toBe(1);
  expect(stderr).toContain("play was cut short: no Anchor server answers there");
  expect(Object.keys(JSON.parse(stdout))).toContain("heroSeconds");
});
