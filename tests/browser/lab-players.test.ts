import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { playedRun } from "../../bench/storage/played-run.ts";
import { parsePersona } from "../../server/cli/persona-file.ts";
import { runSaveOf } from "../../server/store/saves.ts";
import { useGame } from "./harness.ts";

const game = useGame();

async function openLab(visit) {
  const page = await game.open({ path: "/lab", viewport: { width: 1280, height: 800 }, ...visit });
  await page.locator("input[type=password]").fill("test-token");
  await page.keyboard.press("Enter");
  return { page, players: page.locator(".players") };
}

test("a host fits the server's players, saves their persona, and reads it again on a phone in Chinese", async () => {
  const { page, players } = await openLab();
  const fit = players.getByRole("button", { name: "Fit the players" });
  await fit.click();
  await players.getByText("Nobody has finished a run").waitFor({ timeout: 90_000 });

  const runs = [1, 2, 3].map((seed) => playedRun({ seed, traits: { biasMs: 20, deviationMs: 10 } }));
  runs.push(playedRun({ seed: 4, ticks: 900, traits: { biasMs: 20, deviationMs: 10 } }));
  for (const run of runs)
    await game.archive.ask("save", await runSaveOf(run === runs[3] ? { ...run, outcome: "abandoned" } : run));
  await fit.click();
  await players.getByText("Fitted persona").waitFor({ timeout: 120_000 });
  await players.getByText("From the runs stored by").waitFor({ timeout: 120_000 });

  const wins = runs.filter(({ outcome }) => outcome === "won").length;
  expect(await players.locator(".rate.people").textContent()).toContain(`${wins}/4`);
  expect(await players.locator(".rate small").count()).toBe(6);
  await players.getByText("Too few runs to say much").waitFor();
  expect((await new AxeBuilder({ page }).include(".players").analyze()).violations).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    players.getByRole("button", { name: "Save the persona file" }).click(),
  ]);
  const persona = parsePersona(readFileSync(await download.path(), "utf8"), download.suggestedFilename());
  expect(persona).toMatchObject({ file: "players.yaml", traits: { biasMs: expect.closeTo(20, -1) } });

  const phone = await openLab({ viewport: { width: 360, height: 740 }, locale: "zh-CN" });
  await phone.players.getByText("拟合出的玩家模型", { exact: true }).waitFor();
  expect(await phone.players.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
}, 300_000);
