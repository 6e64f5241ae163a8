import type { Page } from "playwright-core";
import { connect } from "../../../client/net/connect.ts";
import type { Session } from "../../../client/net/session.ts";
import type { Game } from "../harness.ts";
import { until } from "../support/clock.ts";
import { button, untilScreen } from "../support/run.ts";
import { NAMES, openFrozen, type Scenario } from "./site.ts";
import { fight, openMenu, results, shop } from "./views.ts";

/** Keeps audio suspended, as a browser does until it has had a user gesture. */
const blockSound = (page: Page): Promise<unknown> =>
  page.addInitScript(() => Object.defineProperty(AudioContext.prototype, "state", { get: () => "suspended" }));

/** Opens a public room from the title, and seats two guests in it. */
async function gather(site: Game, page: Page): Promise<Session[]> {
  for (const name of ["Co-op", "Open a room", "Public"]) await button(page, name).click();
  await page.getByRole("button", { name: "Public", pressed: true }).waitFor();
  const code = await page.locator(".room-code").innerText();
  const guests = await Promise.all(NAMES.slice(1, 3).map((name) => connect(site.url, { way: "join", code, name })));
  page.once("close", () => guests.forEach((guest) => guest.leave()));
  return guests;
}

async function start(page: Page, guests: readonly Session[]): Promise<void> {
  await button(page, "Add a bot").click();
  await until("the bot to be seated", () => guests[0].party.seats.length === 4);
  for (const guest of guests) guest.send({ type: "ready", ready: true });
  await button(page, "Ready").click();
  await untilScreen(page, "run");
}

const coopFight: Scenario = async (site, inspector) => {
  const page = await openFrozen(site, { settings: { mode: "survival" } });
  const guests = await gather(site, page);
  await start(page, guests);
  await inspector.inspect(page, fight("co-op", ".hint"));
  await openMenu(page);
  await inspector.inspect(page, { screen: "paused", name: "co-op menu", shows: ".roster" });
};

const coopExpedition: Scenario = async (site, inspector) => {
  const page = await openFrozen(site, { settings: { mode: "expedition", difficulty: "normal" } });
  const guests = await gather(site, page);
  await inspector.inspect(page, {
    screen: "lobby",
    name: "lobby",
    shows: ".seat:nth-child(3) .name",
    inSight: () => ".primary",
  });
  await start(page, guests);
  await untilScreen(page, "upgrade");
  guests[0].choose({ type: "ready", ready: true });
  await inspector.inspect(page, shop("Expedition's upgrades in co-op", ".countdown"));
};

const coopPractice: Scenario = async (site, inspector) => {
  const page = await openFrozen(site, { settings: { mode: "level6", allOpen: true } });
  await gather(site, page);
  await button(page, "Practice").click();
  const shows = ".lobby:has(.story) .practice-choice";
  await inspector.inspect(page, { screen: "lobby", name: "a level's lobby", shows, inSight: () => ".primary" });
};

const spectator: Scenario = async (site, inspector) => {
  const host = await openFrozen(site, { settings: { mode: "survival", difficulty: "normal" } });
  const guests = await gather(site, host);
  const page = await openFrozen(site, { path: `/watch/${guests[0].party.invite.short}` });
  await inspector.inspect(page, { screen: "lobby", name: "spectator's lobby", shows: ".seat" });
  await start(host, guests);
  await inspector.inspect(page, shop("spectator's upgrades", ".offer-card"));
  for (const guest of guests) guest.choose({ type: "ready", ready: true });
  await button(host, "Ready").click();
  await button(host, "Rematch").click();
  await inspector.inspect(host, results("co-op results", ".results:has(.save-status a) .ready-check bdi"));
  await inspector.inspect(page, results("spectator's results", ".save-status a"));
};

const watching: Scenario = async (site, inspector) => {
  const host = await connect(site.url, {
    way: "host",
    name: NAMES[1],
    mode: "survival",
    difficulty: "easy",
    isPublic: true,
  });
  for (let bots = 0; bots < 2; bots++) host.send({ type: "addBot", persona: "novice" });
  host.send({ type: "ready", ready: true });
  const page = await openFrozen(site, { prepare: blockSound });
  page.once("close", () => host.leave());
  await button(page, "Watch").click();
  await inspector.inspect(page, { screen: "watch", name: "watch", shows: ".live-run", inSight: () => ".primary" });
  await page
    .locator(".live-run", { hasText: /^W+Novice/ })
    .first()
    .click();
  await inspector.inspect(page, fight("spectator", ".run:has(.spectator-bar .choice) .run-extras button"));
  await openMenu(page);
  await inspector.inspect(page, { screen: "paused", name: "spectator's menu", shows: ".roster" });
};

export const PARTY_SCENARIOS = [coopFight, coopExpedition, coopPractice, spectator, watching];
