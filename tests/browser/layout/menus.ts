import type { Page } from "playwright-core";
import { playedRun } from "../../../bench/storage/played-run.ts";
import { OFFERED_MODES } from "../../../content/catalog.ts";
import { runSaveOf } from "../../../server/store/saves.ts";
import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import { BUILD_HEADER } from "../../../shared/protocol/wire/messages.ts";
import { button, untilScreen } from "../support/run.ts";
import type { Inspector, ScreenState } from "./inspector.ts";
import { NAMES, openFrozen, TUNING, withProgress, type Scenario } from "./site.ts";

const tabsOf = (page: Page): Promise<string[]> => page.getByRole("tab").allTextContents();
const chooseTab = (page: Page, name: string): Promise<void> => page.getByRole("tab", { name, exact: true }).click();

async function lookInto(page: Page, inspector: Inspector, entry: string, view: ScreenState): Promise<void> {
  await button(page, entry).click();
  await inspector.inspect(page, view);
  await page.goBack();
}

const title: Scenario = async (site, inspector) => {
  const page = await openFrozen(site, { settings: { tutorialOffered: false, mode: "expedition" } });
  await inspector.inspect(page, { screen: "title", name: "title", shows: ".daily", inSight: () => "button" });
  const inSight = (): string => ".primary";
  await page.locator(".picks button").first().click();
  await inspector.inspect(page, { screen: "loadout", name: "hero and weapon", shows: ".pick-tile canvas" });
  await page.goBack();
  await button(page, "Survival").click();
  await page.locator(".picks button").last().click();
  await inspector.inspect(page, { screen: "options", name: "arenas", shows: ".lock-note" });
  await page.goBack();
  await button(page, "Campaign").click();
  await inspector.inspect(page, {
    screen: "title",
    name: "title's campaign",
    shows: ".to-map",
    inSight: () => "button",
  });
  await lookInto(page, inspector, "Play", { screen: "offer", name: "offer", shows: ".steps", inSight });
  await lookInto(page, inspector, "Credits", { screen: "credits", name: "credits", shows: ".credits" });
  await button(page, "Co-op").click();
  await inspector.inspect(page, { screen: "coop", name: "co-op", shows: ".way", inSight });

  await page.route("**/api/entries", () => undefined);
  await button(page, "Open a room").click();
  await inspector.inspect(page, { screen: "connecting", name: "connecting", shows: ".waiting" });
  await page.goto(`${site.url}/replay`);
  await inspector.inspect(page, { screen: "replay", name: "replay with no file", shows: ".banner .primary", inSight });
  await page.unroute("**/api/entries");
  await page.goto(`${site.url}/play/NOPE`);
  await inspector.inspect(page, { screen: "trouble", name: "wrong code", shows: ".trouble", inSight });
  site.errors.splice(0, Infinity, ...site.errors.filter((error) => !error.includes("status of 404")));
};

const map: Scenario = async (site, inspector) => {
  const level = { medals: ["win", "rank"], stage: 99, bestSeconds: { normal: 212 } };
  const prepare = withProgress({ level1: level, level2: { ...level, medals: [] } });
  const page = await openFrozen(site, { path: "/map/level2", prepare });
  const view = { screen: "map", inSight: () => ".stop, .primary" } as const;
  await inspector.inspect(page, { ...view, name: "map", shows: ".map:has(.stop.won) .harbour" });
  await button(page, "Practice").click();
  await inspector.inspect(page, { ...view, name: "practice", shows: ".practice-choice" });
  await page.locator(".stop").last().click();
  await inspector.inspect(page, { ...view, name: "locked level", shows: ".level-panel .note" });
};

const settings: Scenario = async (site, inspector) => {
  const page = await openFrozen(site);
  await button(page, "Settings").click();
  await untilScreen(page, "settings");
  for (const name of await tabsOf(page)) {
    await chooseTab(page, name);
    await inspector.inspect(page, { screen: "settings", name: `settings, ${name}`, shows: ".tab-panel" });
  }

  await chooseTab(page, "Game");
  await button(page, "Recovery key").click();
  await button(page, "Show my key").click();
  await inspector.inspect(page, { screen: "myData", name: "my data", shows: ".own-key code" });
  await page.goBack();

  await chooseTab(page, "Sound and timing");
  await button(page, "Calibrate").click();
  await inspector.inspect(page, { screen: "calibration", name: "calibration", shows: ".calibration-row" });
  // A tap test ends by the clock, which stands still from here on.
  await page.evaluate(() => {
    const nowMs = performance.now();
    performance.now = () => nowMs;
  });
  await button(page, "Test the picture").click();
  const inSight = (): string => ".tap-pad";
  await inspector.inspect(page, { screen: "calibration", name: "tap test", shows: ".tap-pad", inSight });
};

const codex: Scenario = async (site, inspector) => {
  const page = await openFrozen(site);
  await button(page, "Codex").click();
  const seen = new Set<string>();
  // The mode with the most tabs goes first, and so shows the ones that all share.
  for (const index of [...OFFERED_MODES.keys()].reverse()) {
    await page.getByRole("group", { name: "Mode" }).getByRole("button").nth(index).click();
    for (const name of (await tabsOf(page)).filter((each) => !seen.has(each))) {
      seen.add(name);
      await chooseTab(page, name);
      await inspector.inspect(page, { screen: "codex", name: `codex, ${name}`, shows: ".codex table" });
    }
  }
};

const records: Scenario = async (site, inspector) => {
  let stepTick = 0;
  const onTick = ({ view }): void => void (stepTick = view.upgradeStep?.startTick ?? stepTick);
  const played = playedRun({ mode: "survival", party: 4, tunings: [TUNING], onTick });
  const run = { ...played, players: played.players.map((player) => ({ ...player, name: NAMES[player.seat] })) };
  await site.archive.ask("save", await runSaveOf(run));
  const page = await openFrozen(site, { path: `/replay/${run.id}` });
  await button(page, "Pause").click();
  await inspector.inspect(page, {
    screen: "replay",
    name: "replay",
    shows: ".timeline",
    hasHud: true,
    inSight: () => "button",
  });
  await page.getByRole("slider").fill(String(Math.ceil(stepTick / TICKS_PER_SECOND) + 1));
  await inspector.inspect(page, { screen: "replay", name: "replayed step", shows: ".replayed-step .offer-card" });
};

const leaderboard: Scenario = async (site, inspector) => {
  for (const daily of ["2026-03-01", "2026-03-02"]) {
    const played = playedRun({ mode: "expedition", party: 4, ticks: 60 });
    const players = played.players.map((player) => ({ ...player, name: NAMES[player.seat] }));
    await site.archive.ask("save", await runSaveOf({ ...played, players, daily, outcome: "won" }));
  }
  const page = await openFrozen(site, { settings: { mode: "expedition", difficulty: "normal" } });
  for (const name of ["Leaderboard", "4"]) await button(page, name).click();
  await inspector.inspect(page, {
    screen: "leaderboard",
    name: "daily board",
    shows: ".leaderboard:has(.run-row) .board-steps button",
  });
};

const update: Scenario = async (site, inspector) => {
  const page = await openFrozen(site);
  await page.route("**/api/rooms", (route) => route.fulfill({ json: [], headers: { [BUILD_HEADER]: "newer" } }));
  await button(page, "Watch").click();
  await inspector.inspect(page, { screen: "watch", name: "update notice", shows: ".update-notice" });
};

export const MENU_SCENARIOS = [title, map, settings, codex, records, leaderboard, update];
