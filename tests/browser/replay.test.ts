import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playedRun } from "../../bench/storage/played-run.ts";
import { runSaveOf } from "../../server/store/saves.ts";
import { Recording } from "../../shared/replay/recording.ts";
import { anchor, scratchDir } from "../server/cli/anchor.ts";
import { useGame } from "./harness.ts";
import { expectAccessible } from "./support/accessible.ts";
import { drawingSeldom } from "./support/frames.ts";
import { Gamepad } from "./support/gamepad.ts";
import { PHONE, type Visit } from "./support/launch.ts";
import { button, untilScreen } from "./support/run.ts";

/** On Hard the first minion starts beside the hero, and downs it with one hit. */
const game = useGame([{ difficulties: { hard: { hero: { hp: 1 }, level1: { firstMinion: 1300 } } } }]);
const open = (visit?: Visit) => game.open(drawingSeldom(visit));
const [CONFIRM, BACK, UP, RIGHT] = [0, 1, 12, 15];

test("a finished run's link plays in a fresh page, seeks, names a moment, and opens again from its file", async () => {
  const player = await open({ settings: { tutorialOffered: true, difficulty: "hard" } });
  await button(player, "Play").click();
  const link = await player.getByRole("link", { name: "Replay" }).getAttribute("href");
  await player.getByText("Saved", { exact: true }).waitFor();
  await button(player, "Title").click();
  await button(player, "Leaderboard").click();
  await button(player, "My runs").click();
  await player.getByRole("button", { name: /Custom rules.*Defeat/ }).waitFor();
  await player.close();

  const page = await open({ path: link, permissions: ["clipboard-read", "clipboard-write"] });
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await button(page, "4×").click();
  await button(page, "Play again").waitFor();
  await timeline.fill("1");
  await button(page, "Play").waitFor();
  await button(page, "Copy a link to this moment").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${game.url}${link}?t=1`);
  expect(await page.locator('.marks [data-mark="down"]').count()).toBe(1);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  const buffer = readFileSync(await download.path());
  const choose = (bytes) =>
    page.locator("[type=file]").setInputFiles({ name: "a.anchor", mimeType: "", buffer: bytes });
  await choose(buffer.subarray(0, 500));
  await page.getByRole("alert").getByText("cut short").waitFor();
  await choose(buffer);
  await timeline.waitFor();
  expect(await page.getByRole("heading").textContent()).toBe("Replay · Level 1 · Hard · Defeat · Wanderer · Burst gun");
});

test("a recording that sim wrote plays, with its bots by name", async () => {
  const path = join(scratchDir(), "run.anchor");
  await anchor(["sim", "--party", "2", "--bpm", "140", "--record", path]);
  const page = await open({ path: "/replay" });
  await page.locator("[type=file]").setInputFiles(path);

  await page.getByRole("heading", { name: "Replay · Level 1" }).waitFor();
  await page.getByRole("button", { name: "Bot 2" }).waitFor();
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await timeline.fill("10");
  await expect.poll(async () => Number(await timeline.inputValue()), { timeout: 60_000 }).toBeGreaterThan(10);
});

test.each([
  ["level1", "Level 1"],
  ["survival", "Survival"],
  ["expedition", "Expedition"],
])("a format 1 recording of %s shows its run to the end, with any upgrade step", async (mode, name) => {
  const path = `tests/fixtures/c52e60d/${mode}.anchor`;
  const { marks, setup } = await Recording.open(readFileSync(path));
  const page = await open({ path: "/replay" });
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await page.locator("[type=file]").setInputFiles(path);
  await page.getByRole("heading", { name: `Replay · ${name}` }).waitFor();

  if (mode === "survival") {
    await button(page, "Pause").click();
    const secondRound = marks.filter(({ kind }) => kind === "round")[1];
    await timeline.fill(String(Math.floor(secondRound.tick / 60) - 1));
    await page.locator(".replayed-step .offer-card .figure").first().waitFor();
    await button(page, "Play").click();
  }
  await timeline.fill(String(Math.floor(setup.lastTick / 60) - 1));
  await button(page, "Play again").waitFor();
});

test("on a phone, a leaderboard entry opens its replay, which a gamepad moves through and leaves", async () => {
  const run = playedRun({ persona: "expert", party: 2 });
  await game.archive.ask("save", await runSaveOf(run));
  const page = await open({ ...PHONE, path: `/replay/${run.id}?t=${Math.floor(run.lastTick / 60) - 1}&hero=2` });
  const goal = (id: string) => page.locator(`html[data-goal="${id}"]`).waitFor({ state: "attached" });
  await goal("boss");
  await page.getByRole("button", { name: "Seat 2", pressed: true }).waitFor();
  await button(page, "4×").tap();
  await button(page, "Play again").waitFor();
  await page.getByRole("slider").fill("0");
  await goal("firstMinion");
  await expectAccessible(page, "replay");

  await button(page, "Back").tap();
  await button(page, "Leaderboard").tap();
  await button(page, "Normal").tap();
  await button(page, "2").tap();
  const entry = page.getByRole("button", { name: /^1 Seat 1/ });
  await entry.waitFor();
  await expectAccessible(page, "leaderboard");
  await entry.tap();
  await button(page, "Pause").waitFor();

  const pad = new Gamepad(page);
  await pad.plugIn();
  await pad.press(CONFIRM);
  await button(page, "Play").waitFor();
  const second = Number(await page.getByRole("slider").inputValue());
  for (const pressed of [UP, RIGHT]) await pad.press(pressed);
  await expect.poll(async () => Number(await page.getByRole("slider").inputValue())).toBeGreaterThan(second);
  await pad.press(BACK);
  await untilScreen(page, "leaderboard");
  await entry.waitFor();
});
