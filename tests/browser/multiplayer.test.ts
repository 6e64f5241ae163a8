import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { DelayingProxy } from "../../bench/net/delaying-proxy.ts";
import { requestEntry } from "../../client/net/api.ts";
import { connect } from "../../client/net/connect.ts";
import { useGame } from "./harness.ts";
import { until } from "./support/clock.ts";
import { drawingSeldom } from "./support/frames.ts";
import type { Visit } from "./support/launch.ts";
import { button, untilScreen } from "./support/run.ts";

/** Nobody falls and nobody wins, however long a page takes. */
const game = useGame([{ hero: { hp: 1e6 }, enemies: { melee: { hp: 1e6 } } }]);
const open = (visit?: Visit) => game.open(drawingSeldom(visit));

const viewport = { width: 480, height: 270 };
const MARKUP = "<img src=x>&lt;";

const host = (name = "") =>
  connect(game.url, { way: "host", name, mode: "level1", difficulty: "easy", isPublic: true });
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

test("two pages play in one room while a third watches, and one reloads in mid-fight and carries on", async () => {
  const ann = await open({ viewport, settings: { name: "Ann" } });
  await button(ann, "Co-op").click();
  await button(ann, "Open a room").click();
  const invite = await ann.locator(".invite .link").innerText();
  await ann.getByText("Friends cannot reach this link").waitFor();
  const seatCode = new URL(invite).pathname.slice("/play/".length);
  const { code } = await requestEntry(game.url, { way: "watch", code: seatCode, isInvited: true });

  const bo = await open({ viewport, path: invite });
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Ready").click();
  await ann.getByText("1 of 2 ready").waitFor();
  await button(ann, "Ready").click();
  await Promise.all([untilScreen(ann, "run"), untilScreen(bo, "run")]);

  const watcher = await open({ viewport, path: `/watch/${code}` });
  await watcher.getByText("1 watching").waitFor();
  await button(watcher, "Bo").click();
  await watcher.getByRole("button", { name: "Bo", pressed: true }).waitFor();

  const server = await connect(game.url, { way: "watch", code });
  const shoots = async (page: Page, seat: number) => {
    const isPresent = () => server.party.seats[seat]?.away === false;
    const firedTick = () => server.state.world?.heroes[seat]?.firedTick ?? 0;
    await until("the player to have the hero", isPresent);
    const since = server.state.world?.tick ?? 0;
    await page.keyboard.down("k");
    await until("the hero to shoot", () => isPresent() && firedTick() > since);
    await page.keyboard.up("k");
  };
  await Promise.all([shoots(ann, 0), shoots(bo, 1)]);

  await bo.reload();
  await untilScreen(bo, "run");
  await shoots(bo, 1);
  expect(server.party).toMatchObject({ status: "playing", runNumber: 1, seats: [{ name: "Ann" }, { name: "Bo" }] });
  expect(await watcher.locator("html").getAttribute("data-goal")).toBe("firstMinion");
  server.leave();
});

test("a wrong, a full and an expired code each get a page that says which", async () => {
  const owner = await host();
  const { code } = owner.party;
  for (let bots = 0; bots < 3; bots++) owner.send({ type: "addBot", persona: "novice" });
  await until("the room to fill", () => owner.party.seats.length === 4);

  const page = await open({ viewport });
  await button(page, "Co-op").click();
  await page.getByLabel("Room code").fill("nope");
  await page.keyboard.press("Enter");
  await heading(page, "No room has that code").waitFor();

  await button(page, "Back").click();
  await page.getByLabel("Room code").fill(code.toLowerCase());
  await page.keyboard.press("Enter");
  await heading(page, "That room is full").waitFor();
  await button(page, "Watch").click();
  await page.getByText("Waiting for the party to start").waitFor();

  await page.goto("about:blank");
  owner.leave();
  await expect
    .poll(() => connect(game.url, { way: "watch", code }).then((late) => late.leave(), String), { timeout: 60_000 })
    .toContain("expired");
  await page.goto(`${game.url}/play/${code}`);
  await heading(page, "That code has expired").waitFor();
  expect(game.errors.splice(0).map((error) => /status of (\d+)/.exec(error)?.[1])).toEqual(["404", "409", "410"]);
});

test("a name with markup is text in the lobby and the list of runs, and a removed player is told so", async () => {
  const owner = await host(MARKUP);
  const page = await open({ viewport, path: `/play/${owner.party.code}` });
  await page.getByText(MARKUP, { exact: true }).waitFor();
  expect(await page.locator("img").count()).toBe(0);

  owner.send({ type: "remove", seat: 1 });
  await heading(page, "You were removed").waitFor();
  await page.reload();
  await heading(page, "You were removed").waitFor();
  expect(game.errors.splice(0)).toEqual([expect.stringContaining("403")]);

  owner.send({ type: "ready", ready: true });
  await button(page, "Back").click();
  await button(page, "Watch").click();
  const listed = page.getByText(MARKUP, { exact: true });
  await listed.waitFor();
  expect(await page.locator("img").count()).toBe(0);
  await listed.click();
  await untilScreen(page, "run");
  expect(page.url()).toBe(`${game.url}/watch/${owner.party.code}`);

  await page.goBack();
  await untilScreen(page, "watch");
  owner.leave();
});

test("a dropped link shows a notice until it is back, and a closed tab's seat is taken up in a new one", async () => {
  const proxy = await DelayingProxy.open(game.url, { roundTripMs: 0, jitterMs: 0 });
  onTestFinished(() => proxy.close());
  const page = await open({ path: proxy.url, viewport, settings: { tutorialOffered: true } });
  await button(page, "Play").click();
  await untilScreen(page, "run");

  await page.route("**/api/entries", (route) => route.fulfill({ body: "A portal's sign-in page" }));
  proxy.cut();
  await page.getByText("Reconnecting").waitFor();
  await page.unroute("**/api/entries");
  await page.getByText("Reconnecting").waitFor({ state: "detached" });
  await untilScreen(page, "run");

  const link = page.url();
  await page.goto("about:blank");
  const again = await page.context().newPage();
  await again.goto(link);
  await again.locator('html[data-goal="firstMinion"]').waitFor({ state: "attached" });
  expect(again.url()).toBe(link);
});
