import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../client/net/connect.ts";
import { IDLE_INPUT } from "../../shared/protocol/input.ts";
import { restartableServer } from "../server/cli/restartable.ts";
import { useGame } from "./harness.ts";
import { BreakableLink } from "./support/breakable-link.ts";
import { until, wallMs } from "./support/clock.ts";
import { drawingSeldom } from "./support/frames.ts";
import { button, openTitle, untilScreen } from "./support/run.ts";

/** Nobody falls and nobody wins, however long a page takes. */
const ENDLESS = { hero: { hp: 1e6 }, enemies: { melee: { hp: 1e6 } } };
const game = useGame([ENDLESS]);
const viewport = { width: 480, height: 270 };

/** The browser logs each request that a missing server fails. */
const expectOnlyNetworkErrors = () =>
  expect(game.errors.splice(0).filter((error) => !/net::ERR_|WebSocket|status of (409|503)/.test(error))).toEqual([]);

test("after a kill -9, a page says that the run is safe, waits for its party and fights on", async () => {
  const server = await restartableServer(ENDLESS);
  const host = { way: "host", name: "Bo", mode: "level1", difficulty: "easy", isPublic: true };
  const friend = await connect(server.url, host);
  let isFriendPlaying = true;
  const frames = setInterval(
    () => isFriendPlaying && friend.drive(performance.now(), { readInput: () => IDLE_INPUT }),
    50,
  );
  onTestFinished(() => (clearInterval(frames), friend.leave()));
  const { page, audio } = await openTitle(game, { viewport, path: server.url });
  await page.goto(`${server.url}/play/${friend.party.code}`);
  await button(page, "Ready").click();
  friend.send({ type: "ready", ready: true });
  await until("the fight", () => friend.state.world?.tick > 240);
  const address = page.url();

  await server.stop();
  isFriendPlaying = false;
  await page.getByText("Your run is safe").waitFor();
  await server.start();
  await page.locator(".room-notice", { hasText: /Waiting for players.*Bo/ }).waitFor();
  const resumedMs = wallMs();
  isFriendPlaying = true;

  await page.locator(".room-notice").waitFor({ state: "detached" });
  await audio.next("kick", resumedMs);
  const { tick } = friend.state.world;
  await page.keyboard.down("k");
  await until("the hero to shoot", () => friend.state.world.heroes[1].firedTick > tick && !friend.party.seats[1].away);
  expect([page.url(), friend.party.runNumber]).toEqual([address, 1]);
  expectOnlyNetworkErrors();
});

test("a page reloads once for a room of another build, and waits for a room that is still leased", async () => {
  const link = new BreakableLink();
  const { page } = await openTitle(game, drawingSeldom({ viewport, prepare: (opened) => link.attach(opened) }));
  await button(page, "Play").click();
  await untilScreen(page, "run");
  const address = page.url();
  let loads = 0;
  let isLeased = true;
  page.on("load", () => loads++);
  // The page goes on coming from a process of the old build, as it can in a rolling upgrade.
  await page.route("**/api/entries", async (route) => {
    if (loads > 0 && isLeased) return route.fulfill({ status: 503, json: { refusal: "unreachable" } });
    const response = await route.fetch().catch(() => undefined);
    return response && route.fulfill({ response, json: { ...(await response.json()), build: "newer" } });
  });

  await link.cut();
  await page.locator(".connecting").getByText("Your run is safe").waitFor();
  isLeased = false;

  await page.locator('html[data-screen="run"][data-goal="firstMinion"]').waitFor({ state: "attached" });
  expect([loads, page.url()]).toEqual([1, address]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  expectOnlyNetworkErrors();
});
