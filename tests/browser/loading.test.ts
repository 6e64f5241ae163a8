import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../client/net/connect.ts";
import { CLIENT_DIR } from "../../server/paths.ts";
import { useGame } from "./harness.ts";
import { drawingSeldom } from "./support/frames.ts";
import { button, startLevel, untilScreen } from "./support/run.ts";
import { FIRST_VISIT_KB, watchTransfer } from "./support/transfer.ts";

const game = useGame([], { silenceMs: 600_000 });

/** The chunks of the looks and sounds that are loaded on demand. */
const ON_DEMAND = /\/(look|sound)-[\w-]+\.js$/;

async function hostRoom(): ReturnType<typeof connect> {
  const host = await connect(game.url, { way: "host", name: "", mode: "level2", difficulty: "easy", isPublic: true });
  onTestFinished(() => host.leave());
  return host;
}

test("a first visit plays Level 1 within its budget, and fetches no other level's art or music", async () => {
  const transfer = watchTransfer();
  await startLevel(game, drawingSeldom({ prepare: transfer.attach }));

  expect(await transfer.kB()).toBeLessThanOrEqual(FIRST_VISIT_KB);
  expect(readdirSync(join(CLIENT_DIR, "assets")).filter((name) => ON_DEMAND.test(`/${name}`))).not.toEqual([]);
  expect(
    transfer
      .urls()
      .filter((url) => ON_DEMAND.test(url))
      .map((url) => basename(url)),
  ).toEqual([]);
});

test("a guest whose download fails is told so, and the run starts only once a retry has brought the level", async () => {
  const host = await hostRoom();
  const prepare = (page: Page): Promise<unknown> => page.route(ON_DEMAND, (route) => route.abort());
  const page = await game.open(drawingSeldom({ path: `/play/${host.party.code}`, prepare }));
  await untilScreen(page, "lobby");
  host.send({ type: "ready", ready: true });
  await button(page, "Ready").click();

  await page.getByText("Its art and music have not arrived. Trying again.").waitFor();
  expect(host.party.status).toBe("lobby");

  await page.unroute(ON_DEMAND);
  await page.locator('html:not([data-goal=""])').waitFor({ state: "attached" });
  expect(host.party.status).toBe("playing");
  expect(await page.getByText("Loading the level").count()).toBe(0);
  expect(game.errors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
});

test("a spectator who comes to a run under way fetches its level, and is then shown it", async () => {
  const host = await hostRoom();
  host.send({ type: "ready", ready: true });
  const transfer = watchTransfer();
  const page = await game.open(drawingSeldom({ path: `/watch/${host.party.code}`, prepare: transfer.attach }));

  await page.locator('#stage [data-hud="track"]:not([hidden])').waitFor({ state: "attached" });
  expect(transfer.urls().filter((url) => ON_DEMAND.test(url))).not.toEqual([]);
});
