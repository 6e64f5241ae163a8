import { MODES } from "../../../content/catalog.ts";
import { button } from "../support/run.ts";
import { openFrozen, type Scenario } from "./site.ts";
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
  await page.goto(site.url);
  await inspector.inspect(page, {
    screen: "runWaiting",
    name: "waiting run",
    shows: ".run-waiting",
    inSight: () => "button",
  });
  await page.locator(".run-waiting button").last().click();
  for (const name of ["Hard", "Play"]) await button(page, name).click();
  await inspector.inspect(page, results("Level 1's results", ".save-status a"));
};

const survival: Scenario = async (site, inspector) => {
  const page = await openFrozen(site, { settings: { mode: "survival", upgradesExplained: false } });
  await button(page, "Play").click();
  await inspector.inspect(page, fight("Survival", ".hint"));
  await openMenu(page);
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

export const SOLO_SCENARIOS = [tutorial, level1, survival, expedition];
