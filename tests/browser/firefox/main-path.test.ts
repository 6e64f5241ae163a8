import { expect, test } from "vitest";
import { DEFAULT_BINDINGS } from "../../../client/input/bindings.ts";
import { BEAT_MS } from "../../standard-tempo.ts";
import { useGame } from "../harness.ts";
import { median, until, wallMs } from "../support/clock.ts";
import { drawingSeldom } from "../support/frames.ts";
import { openTitle, button, spectate, judged, moved, untilServerCatchesUp, untilScreen } from "../support/run.ts";
import { Spectator } from "../support/spectator.ts";

/** On Hard one hit downs a hero, and no stand-in bot can kill the minion first. */
const game = useGame([{ difficulties: { hard: { hero: { hp: 1 }, enemies: { melee: { hp: 1e6 } } } } }]);

/** The length of every four beats in a row. The game skips a kick whose time passes in a stall, which leaves a double gap. */
function barsAmong(kicks: readonly number[]): number[] {
  const gaps = kicks.slice(1).map((atMs, index) => atMs - kicks[index]);
  const isUnbroken = (first: number) => gaps.slice(first, first + 4).every((gap) => gap < 1.5 * BEAT_MS);
  return kicks.slice(4).flatMap((atMs, first) => (isUnbroken(first) ? [atMs - kicks[first]] : []));
}

test("the title has its picture, and a click brings in the music at 120 BPM", async () => {
  const { page, audio } = await openTitle(game, { isPainted: true });
  await page.locator("html[data-picture]").waitFor({ state: "attached" });
  expect(await page.evaluate(() => navigator.userAgent)).toContain("Firefox/");

  await button(page, "Play").click();
  // The title's fight is heard until the run starts, and its beats are not the run's.
  await page.locator('html[data-goal="firstMinion"]').waitFor({ state: "attached" });
  const startMs = wallMs();
  const bars = () => barsAmong(audio.heard.kick.filter((atMs) => atMs > startMs && atMs < wallMs()));
  await until("five bars of kicks", () => bars().length >= 5);
  // Firefox moves the context's time a buffer at a time, so one gap says little.
  expect(Math.round(median(bars()) / (BEAT_MS / 4))).toBe(16);
});

test("two pages play a co-op run to its Results, and its replay plays and seeks", async () => {
  const ann = await game.open(drawingSeldom({ settings: { name: "Ann", difficulty: "hard" } }));
  await button(ann, "Co-op").click();
  await button(ann, "Open a room").click();
  await untilScreen(ann, "lobby");
  const bo = await game.open(drawingSeldom({ path: ann.url() }));
  await bo.getByLabel("Your name").fill("波 👩‍🚀");
  await ann.getByText("波 👩‍🚀").waitFor();
  await button(bo, "Ready").click();
  await ann.getByText("1 of 2 ready").waitFor();
  await button(ann, "Ready").click();
  await Promise.all([untilScreen(ann, "run"), untilScreen(bo, "run")]);

  // Each walks up to the minion, and stands there to be struck.
  const spectator = await Spectator.of(ann);
  const walkToResults = async () => {
    const { heroes, enemies } = spectator.frame.view;
    for (const [seat, page] of [ann, bo].entries()) {
      const way = enemies[0].x - heroes[seat].x;
      if (Math.abs(way) > 200) await page.keyboard.press(way > 0 ? "KeyD" : "KeyA", { delay: 400 });
    }
    return Promise.all([ann, bo].map((page) => page.locator("html").getAttribute("data-screen")));
  };
  await expect.poll(walkToResults, { timeout: 90_000 }).toEqual(["results", "results"]);
  await ann.close();

  await bo.goto(game.url + (await bo.getByRole("link", { name: "Replay" }).getAttribute("href")));
  await button(bo, "Ann").waitFor();
  await bo.locator('html[data-picture][data-goal="firstMinion"]').waitFor({ state: "attached" });
  await button(bo, "4×").click();
  await button(bo, "Play again").waitFor();
  expect(await bo.locator('.marks [data-mark="down"]').count()).toBeGreaterThanOrEqual(2);
  await bo.getByRole("slider", { name: "Timeline" }).fill("1");
  await button(bo, "Play").waitFor();
});

test("Shift with the right button leaves no key stuck, and a player who has both is offered another key", async () => {
  const keyboard = { ...DEFAULT_BINDINGS.keyboard, dash: ["KeyL", "ShiftLeft"] };
  const visitor = await openTitle(game, { settings: { bindings: { ...DEFAULT_BINDINGS, keyboard } } });
  const { page } = visitor;
  const notice = page.getByRole("alert").filter({ hasText: "Shift with a right click" });
  await notice.waitFor();
  await button(page, "Play").click();
  const run = await spectate(visitor);

  // Firefox's menu would take the keys from the driver too, so only the event that the page gets before it is sent.
  await page.keyboard.down("KeyD");
  await page.locator("#stage").dispatchEvent("mousedown", { button: 2, shiftKey: true });
  expect(await moved(run, () => untilServerCatchesUp(run))).toBe(0);

  await page.keyboard.press("KeyP");
  await button(page, "Move Dash to C").click();
  await notice.waitFor({ state: "detached" });
  await page.keyboard.press("KeyP");
  await run.spectator.untilLive();
  expect(await judged(run, () => page.keyboard.press("KeyC"))).toMatchObject([{ action: "dash" }]);
});
