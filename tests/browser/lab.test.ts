import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { useGame } from "./harness.ts";

const game = useGame();
const DESK = { path: "/lab", viewport: { width: 1280, height: 800 } };

const violationsOn = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);

async function signIn(page, token) {
  await page.locator("input[type=password]").fill(token);
  await page.keyboard.press("Enter");
}

test("a designer changes a rule, reads the report and watches a seed from it", async () => {
  const page = await game.open(DESK);
  await signIn(page, "test-token");
  await page.getByLabel("Find a rule").fill("boss base attack");
  await page.getByRole("spinbutton", { name: "enemies.boss.attack" }).fill("90");
  await page.getByLabel("Runs per cell").fill("10");
  await page.getByRole("button", { name: "Start" }).click();

  const report = page.frameLocator("iframe");
  await report.getByText(/enemies\.boss\.attack \d+ → 90/).waitFor();
  const seed = report
    .locator(".seeds")
    .getByRole("button", { name: /^Watch seed/ })
    .nth(3);
  await seed.waitFor();
  expect(await violationsOn(page)).toEqual([]);

  const [asked, tab] = await Promise.all([page.waitForRequest("**/watch"), page.waitForEvent("popup"), seed.click()]);
  expect(asked.postDataJSON()).toMatchObject({
    seed: Number(await seed.textContent()),
    bot: "average",
    tuning: { "enemies.boss.attack": 90 },
  });
  await tab.waitForURL(/\/watch\/\w+$/);
  await tab.locator(":root[data-goal=firstMinion]").waitFor({ state: "attached" });
});

test("a relative change applies to the rule's value, and one that passes a limit is not sent", async () => {
  const page = await game.open(DESK);
  await signIn(page, "test-token");
  const health = page.getByRole("spinbutton", { name: "hero.hp" });
  await health.fill("*0");
  await health.and(page.locator(":invalid")).waitFor();
  await health.fill("x0.5");
  await page.getByText("300 → 150 (*0.5)").waitFor();
  await page.getByLabel("Runs per cell").fill("2");
  await page.getByRole("button", { name: "Start" }).click();
  await page.frameLocator("iframe").getByText("hero.hp 300 → 150").waitFor();

  await health.press("ArrowUp");
  await page.getByText("300 → 151").waitFor();
});

test("Survival's rules can be found, its report weighs every ability, and a seed of it can be watched", async () => {
  const page = await game.open(DESK);
  await signIn(page, "test-token");
  for (const name of ["Survival", "Level 1", "Skilled"]) await page.getByRole("button", { name, exact: true }).click();
  await page.getByLabel("Find a rule").fill("lifesteal");
  expect(await page.locator(".rule b").allTextContents()).toEqual(
    ["price", "weight", "forced", "share"].map((rule) => `abilities.lifesteal.${rule}`),
  );
  await page.getByLabel("Runs per cell").fill("2");
  await page.getByText("4 runs").waitFor();
  await page.getByRole("button", { name: "Start" }).click();

  const report = page.frameLocator("iframe");
  await report.getByRole("columnheader", { name: "Effect if banned" }).waitFor();
  const seed = report.getByRole("button", { name: /^Watch seed/ }).first();
  const [tab] = await Promise.all([page.waitForEvent("popup"), seed.click()]);
  await tab.locator(":root[data-goal=survive]").waitFor({ state: "attached" });
});

test("a cancelled sweep keeps its runs, and its report is in Chinese on a Chinese page", async () => {
  const page = await game.open({ ...DESK, locale: "zh-CN" });
  await signIn(page, "test-token");
  await page.getByRole("button", { name: "扫描 hero.hp" }).click();
  await page.getByLabel("每组局数").fill("1500");
  await page.getByRole("button", { name: "开始" }).click();
  await page.locator(".job[aria-current=true] progress:not([value='0'])").waitFor();
  await page.getByRole("button", { name: "取消" }).click();

  const report = page.frameLocator("iframe");
  await report.getByText("已提前停止").waitFor();
  expect(await report.getByRole("img", { name: "胜率随 hero.hp 的变化" }).count()).toBe(1);
});

async function saved(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

test("a designer compares two changes at once, and saves the runs for a spreadsheet", async () => {
  const page = await game.open(DESK);
  await signIn(page, "test-token");
  await page.getByLabel("Find a rule").fill("hero.hp");
  await page.getByLabel("hero.hp").first().fill("77");
  await page.getByRole("button", { name: "Add another comparison" }).click();
  await page.getByLabel("hero.hp").first().fill("88");
  await page.getByRole("button", { name: "Edit Comparison 1" }).click();
  await page.getByLabel("Runs per cell").fill("3");
  await page.getByText("18 runs").waitFor();
  await page.getByRole("button", { name: "Start" }).click();

  await page
    .frameLocator("iframe")
    .getByText(/hero\.hp \d+ → 88/)
    .waitFor();
  const [name, csv] = await saved(page, "Save the runs as CSV");
  expect([name, csv[0], csv.trimEnd().split("\n").length]).toEqual(["balance-runs.csv", "\uFEFF", 19]);
  const [, ndjson] = await saved(page, "Save the runs as NDJSON");
  const variants = ndjson.split("\n", 3).map((line) => JSON.parse(line).variant);
  expect(variants).toEqual(["baseline", "1: hero.hp=88", "2: hero.hp=77"]);
  expect(await violationsOn(page)).toEqual([]);

  await page.getByRole("button", { name: "Sweep hero.hp" }).click();
  await page.getByText("sweeps or comparisons, not both").waitFor();
  expect(await page.getByRole("button", { name: "Start" }).isDisabled()).toBe(true);
});

test("two sweeps make a grid, which the report draws as a map for each bot", async () => {
  const page = await game.open(DESK);
  await signIn(page, "test-token");
  for (const rule of ["hero.hp", "hero.attack"]) {
    await page.getByRole("button", { name: `Sweep ${rule}`, exact: true }).click();
    await page.getByRole("group", { name: rule }).getByLabel("Values").fill("3");
  }
  await page.getByLabel("Runs per cell").fill("2");
  await page.getByRole("button", { name: "Start" }).click();

  const report = page.frameLocator("iframe");
  await report.getByText("Win rate by hero.hp × hero.attack").waitFor();
  expect(await report.locator(".heat svg").count()).toBe(2);
});

test("a wrong token is told so, and a value out of range starts no job", async () => {
  const page = await game.open(DESK);
  await signIn(page, "guess");
  await page.getByRole("alert").getByText("not this server's admin token").waitFor();
  expect(game.errors.splice(0)).toEqual([expect.stringContaining("401")]);
  expect(await violationsOn(page)).toEqual([]);

  await signIn(page, "test-token");
  const health = page.getByRole("spinbutton", { name: "hero.hp" });
  await health.fill("-5");
  await page.getByRole("button", { name: "Start" }).click();
  await health.and(page.locator(":invalid:focus")).waitFor();
  expect(await page.locator(".job[aria-current=true]").count()).toBe(0);
});

test("a double click is one press, and a job that is under way is not started again", async () => {
  const page = await game.open(DESK);
  const posted = [];
  page.on("request", (request) => request.method() === "POST" && posted.push(request.postDataJSON().runs));
  const [start, runs] = [page.getByRole("button", { name: "Start" }), page.getByLabel("Runs per cell")];
  await signIn(page, "test-token");
  for (const rule of ["hero.hp", "hero.attack"]) await page.getByRole("spinbutton", { name: rule }).first().fill("77");
  await page.getByRole("button", { name: "Undo hero.hp" }).dblclick();
  expect(await page.locator(".change b").allTextContents()).toEqual(["hero.attack"]);

  await runs.fill("5000");
  await start.dblclick();
  await page.getByRole("button", { name: "Cancel" }).waitFor();
  await runs.press("Enter");
  await page.getByRole("button", { name: "Cancel" }).click();
  await runs.fill("1");
  await start.click();
  const seed = page.frameLocator("iframe").getByRole("button", { name: /^Watch seed/ });
  await page.locator(".job[aria-current=true]", { hasText: "Done" }).waitFor();
  const [tab] = await Promise.all([page.waitForEvent("popup"), seed.first().dblclick()]);
  await tab.waitForURL(/\/watch\/\w+$/);

  expect(posted).toEqual([5000, 1, undefined]);
  expect(page.context().pages()).toHaveLength(2);
});

test("a reload keeps the edits, the sweep, the players and the report on show", async () => {
  const page = await game.open(DESK);
  await signIn(page, "test-token");
  await page.getByRole("spinbutton", { name: "hero.attack" }).first().fill("77");
  await page.getByRole("button", { name: "Sweep hero.hp" }).click();
  await page.getByRole("button", { name: "Skilled", exact: true }).click();
  await page.getByLabel("Restriction").selectOption("no-dash");
  await page.getByLabel("Runs per cell").fill("1");
  await page.getByRole("button", { name: "Start" }).click();
  await page.locator("iframe").waitFor();
  const before = await page.locator(".bench").ariaSnapshot();

  await page.reload();
  await page.locator("iframe").waitFor();
  await page.locator(".rule.edited").waitFor();
  expect(await page.locator(".bench").ariaSnapshot()).toBe(before);
});
