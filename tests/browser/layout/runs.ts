import { MODES } from "../../../content/catalog.ts";
import { BreakableLink } from "../support/breakable-link.ts";
import { button, untilScreen } from "../support/run.ts";
import { openFrozen, withProgress, type Scenario } from "./site.ts";
import { fight, openMenu, results, shop } from "./views.ts";

const LESSONS = MODES.get("tutorial").level.stages.map(({ goal }) => goal);

const tutorial: Scenario = async (site, inspector) => {
  const page = await openFrozen(site);
  await button(page, "Tutorial").click();
  for (const lesson of LESSONS) {
    await page.locator(`[data-goal="${lesson}"]`).waitFor({ state: "attached" });
    // The rest are shorter than these in both languages.
    if (["dash", "slam", "reload"].includes(lesson))
      await inspector.inspect(page, fight(`lesson ${lesson}`, ".lesson"));
    await openMenu(page);
    if (lesson === LESSONS[0]) {
      await inspector.inspect(page, {
        screen: "paused",
        name: "pause",
        shows: ".run-menu",
        inSight: () => "nav button",
      });
    }
    await button(page, "Skip lesson").click();
  }
  await inspector.inspect(page, results("tutorial-complete", ".tutorial-complete"));
};

const level1: Scenario = async (site, inspector) => {
  const page = await openFrozen(site);
  await button(page, "Play").click();
  await inspector.inspect(page, fight("Level 1", ".hint"));
  await openMenu(page);
  await button(page, "Leave").click();
  for (const name of ["Hard", "Play"]) await button(page, name).click();
  await inspector.inspect(page, results("Level 1's results", ".save-status a"));
};

const campaign: Scenario = async (site, inspector) => {
  const prepare = withProgress({ level1: { medals: [], stage: 99, bestSeconds: {} } });
  const page = await openFrozen(site, { path: "/map/level1", settings: { difficulty: "hard" }, prepare });
  await button(page, "Go on The boss").click();
  await page.keyboard.down("KeyD");
  await inspector.inspect(page, results("a loss beyond the gate", ".results:has(.onward):has(.save-status a)"));
  await page.keyboard.up("KeyD");
  for (const name of ["Map", "Normal", "Go on The boss"]) await button(page, name).click();
  await untilScreen(page, "run");
  await page.keyboard.down("KeyK");
  await inspector.inspect(page, results("a level's win", ".results:has(.campaign-card):has(.save-status a)"));
};

const survival: Scenario = async (site, inspector) => {
  const page = await openFrozen(site, { settings: { mode: "survival", upgradesExplained: false } });
  await button(page, "Play").click();
  await inspector.inspect(page, fight("Survival", ".hint"));
  await openMenu(page);
  await inspector.inspect(page, {
    screen: "paused",
    name: "pause with Save and quit",
    shows: ".run-menu",
    inSight: () => "nav button",
  });
  await button(page, "Leave").click();
  for (const name of ["Normal", "Play"]) await button(page, name).click();
  await inspector.inspect(page, shop("Survival's walkthrough", ".tour"));
  await button(page, "Skip").click();
  await button(page, "Reallocate").click();
  await button(page, "Lower Speed").click();
  await inspector.inspect(page, { screen: "upgrade", name: "reallocation", shows: ".stepper" });
  for (const name of ["Cancel", "Next round"]) await button(page, name).click();
  await inspector.inspect(page, results("Survival's results", ".results:has(.dealt li):has(.save-status a)"));
};

const expedition: Scenario = async (site, inspector) => {
  const page = await openFrozen(site, { settings: { mode: "expedition" } });
  await button(page, "Daily").click();
  // A hint stays until it has been read.
  await inspector.inspect(page, { ...fight("Expedition", ".hint"), settings: { hintsRead: [] } });
  await openMenu(page);
  for (const name of ["Leave", "Hard", "Daily"]) await button(page, name).click();
  await inspector.inspect(page, results("Expedition's results", ".results:has(.route):has(.save-status a)"));
  for (const name of ["Leaderboard", "My runs"]) await button(page, name).click();
  await inspector.inspect(page, { screen: "leaderboard", name: "my runs", shows: ".run-row" });
};

const saves: Scenario = async (site, inspector) => {
  const link = new BreakableLink();
  const page = await openFrozen(site, { settings: { mode: "expedition" }, prepare: (opened) => link.attach(opened) });
  await button(page, "Daily").click();
  await untilScreen(page, "run");
  await link.cut();
  const inSight = (): string => "button";
  await inspector.inspect(page, { screen: "run", name: "reconnecting", shows: ".room-notice button", inSight });
  await openMenu(page);
  await button(page, "Save and quit").click();
  await inspector.inspect(page, { screen: "saving", name: "slow save", shows: ".saving button", inSight });
  link.mend();
  await inspector.inspect(page, { screen: "title", name: "title with a save", shows: ".continue-offer", inSight });
  await button(page, "Saved runs (1)").click();
  await inspector.inspect(page, { screen: "saves", name: "saves", shows: ".waiting-run", inSight });
  site.errors.splice(0, Infinity, ...site.errors.filter((error) => !error.includes("ERR_CONNECTION_REFUSED")));
};

export const SOLO_SCENARIOS = [tutorial, level1, campaign, survival, expedition, saves];
