import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { withProgress } from "./layout/site.ts";
import { expectAccessible } from "./support/accessible.ts";
import { drawingSeldom } from "./support/frames.ts";
import { PHONE, type Visit } from "./support/launch.ts";
import { button, untilScreen } from "./support/run.ts";

/** On Hard the first minion starts beside the hero, and downs it with one hit. */
const game = useGame([{ difficulties: { hard: { hero: { hp: 1 }, level1: { firstMinion: 1300 } } } }]);
const open = (visit?: Visit) => game.open(drawingSeldom(visit));

const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

test("on a phone, each menu off the title opens by touch, passes an axe check, and closes with Back", async () => {
  const page = await open(PHONE);
  await expectAccessible(page, "title");
  const menus = {
    Play: "offer",
    "Hero and weapon: Wanderer · Burst gun": "loadout",
    "Co-op": "coop",
    Watch: "watch",
    Leaderboard: "leaderboard",
    Codex: "codex",
    Credits: "credits",
  };
  for (const [name, screen] of Object.entries(menus)) {
    await button(page, name).tap();
    if (screen === "codex") await page.getByRole("table").waitFor();
    await expectAccessible(page, screen);
    await page.goBack();
    await untilScreen(page, "title");
  }
  await button(page, "Settings").tap();
  for (const name of ["Game", "Picture", "Controls", "Sound and timing"]) {
    await page.getByRole("tab", { name }).tap();
    await expectAccessible(page, "settings");
  }
  await button(page, "Calibrate").tap();
  await expectAccessible(page, "calibration");
});

test("the lobby, the results, the pause menu and a refusal pass an axe check, and a defeat can be retried", async () => {
  const page = await open({ path: "/play/NOPE", settings: { tutorialOffered: true, difficulty: "hard" } });
  await expectAccessible(page, "trouble");
  expect(game.errors.splice(0)).toEqual([expect.stringContaining("404")]);
  await button(page, "Back").click();
  await button(page, "Co-op").click();
  await button(page, "Open a room").click();
  await expectAccessible(page, "lobby");
  await button(page, "Back").click();

  await button(page, "Play").click();
  await heading(page, "Defeat").waitFor();
  await expectAccessible(page, "results");
  expect(await page.locator(".damage li").allTextContents()).toEqual([expect.stringMatching(/^Swing\d+$/)]);
  expect(await page.locator(".rank strong").textContent()).toBe("D");

  await button(page, "Try Step 6").click();
  await untilScreen(page, "run");
  await page.keyboard.press("Escape");
  await expectAccessible(page, "paused");
  await page.getByText("Level 1 · Step 6").waitFor();
});

test("the keyboard alone changes a setting, which is kept for the next visit", async () => {
  const page = await open();
  const pressUntil = async (key: string, name: RegExp) => {
    for (let presses = 0; presses < 10; presses++) {
      if (name.test((await page.locator(":focus").textContent()) ?? "")) return;
      await page.keyboard.press(key);
    }
    throw new Error(`${key} never reached ${name}`);
  };
  // At this size the entries stand in one row.
  await pressUntil("ArrowDown", /Co-op|Watch|Leaderboard/);
  await pressUntil("ArrowRight", /Settings/);
  await page.keyboard.press("Enter");
  await untilScreen(page, "settings");
  await pressUntil("Tab", /中文/);
  await page.keyboard.press("Space");
  await heading(page, "设置").waitFor();
  await page.keyboard.press("Escape");
  await untilScreen(page, "title");
  expect(await page.locator(":focus").textContent()).toBe("设置");

  await page.reload();
  await button(page, "开始游戏").waitFor();
});

test("an open hero is chosen and remembered, and a locked weapon can only be tried in its lesson", async () => {
  const prepare = withProgress({ level1: { medals: ["win"], stage: 0, bestSeconds: {} } });
  const page = await open({ prepare });
  await button(page, "Hero and weapon: Wanderer · Burst gun").click();
  await button(page, "Keeper").dblclick();
  await button(page, "Bell locked Win Level 5").click();
  await button(page, "Lesson: Bell").click();
  for (const goal of ["mark", "toll", "spar"]) {
    await page.locator(`[data-screen="run"][data-goal="${goal}"]`).waitFor({ state: "attached" });
    await page.keyboard.press("Escape");
    await button(page, "Skip lesson").click();
  }
  await heading(page, "Lesson complete").waitFor();
  await button(page, "Hero and weapon").click();
  await page.reload();
  await button(page, "Done").click();
  await button(page, "Hero and weapon: Keeper · Burst gun").waitFor();
});

test("the Codex shows the server's rules, tuning included", async () => {
  const page = await open({ settings: { difficulty: "normal" } });
  const health = page.locator(".facts dd").first();
  await button(page, "Codex").click();
  await page.getByRole("tab").nth(1).click();
  expect(await health.textContent()).toBe("300");

  await button(page, "Hard").click();
  await expect.poll(() => health.textContent(), { timeout: 60_000 }).toBe("1");
});

test.each([
  ["zh-CN", "开始游戏", "zh-Hans", true],
  ["en-GB", "Play", "en", false],
])(
  "a %s browser gets its language, and only the fonts and messages that it needs",
  async (locale, play, lang, needsChinese) => {
    const requested: string[] = [];
    const page = await open({
      locale,
      prepare: (opened) => Promise.resolve(opened.on("request", (request) => requested.push(request.url()))),
    });
    await button(page, play).waitFor();
    await page.locator("#stage canvas").waitFor();
    await page.evaluate(() => document.fonts.ready);

    expect(await page.locator("html").getAttribute("lang")).toBe(lang);
    expect(requested.some((url) => /noto-sans-sc|chinese-font/.test(url))).toBe(needsChinese);
    expect(requested.flatMap((url) => /\/assets\/(en|zh)-/.exec(url)?.[1] ?? [])).toEqual([lang.slice(0, 2)]);
    expect(requested.filter((url) => !url.startsWith(game.url))).toEqual([]);
  },
);
