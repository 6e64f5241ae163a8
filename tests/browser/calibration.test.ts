import { expect, test } from "vitest";
import { LEAD_IN_BEATS, TAPS_NEEDED } from "../../client/calibration/tap-test.ts";
import { tickToMs } from "../../shared/time/ticks.ts";
import { BEAT_MS } from "../standard-tempo.ts";
import { useGame } from "./harness.ts";
import { median, sleepUntil, until, wallMs } from "./support/clock.ts";
import { tap } from "./support/input-devices.ts";
import {
  openTitle,
  ATTEMPTS,
  button,
  spectate,
  FOUR_PERFECTS,
  gradesOf,
  untilServerCatchesUp,
  strikeWithKicks,
  untilScreen,
} from "./support/run.ts";

/** The hero has to outlast the blows, and the minion the strikes, however many attempts are made. */
const game = useGame([{ hero: { hp: 1_000_000 }, enemies: { melee: { hp: 1_000_000 } } }]);
const LATE_MS = 120;

/** Walks up to the first minion, and dashes at it `LATE_MS` after the kick of one of its blows. */
async function dashAtBlow(run) {
  const { spectator, input, audio } = run;
  const nowMs = () => spectator.songMsAt(wallMs());
  const minion = () => spectator.frame.view.enemies.find((enemy) => enemy.kind === "melee");
  const way = () => (minion().x > spectator.hero.x ? "right" : "left");
  if (minion().state !== "chase") {
    await input.set("right", true, wallMs());
    await until("the chase", () => minion().state === "chase");
    await input.set("right", false, wallMs());
  }
  const hitbox = await until("a wind-up", () =>
    spectator.frame.view.hitboxes.find(({ landTick }) => tickToMs(landTick) > nowMs() + 300),
  );
  const before = spectator.events.length;
  const landMs = wallMs() + tickToMs(hitbox.landTick) - nowMs();
  const pressMs = (await audio.next("kick", landMs - BEAT_MS / 2 - LATE_MS / 2)) + LATE_MS;
  await sleepUntil(pressMs);
  await Promise.all([tap(input, way(), pressMs), tap(input, "dash", pressMs)]);
  await untilServerCatchesUp(run);
  const answers = spectator.events
    .slice(before)
    .filter(({ t }) => Math.abs(t - tickToMs(hitbox.landTick)) < BEAT_MS / 2);
  return answers.map(({ type }) => type).filter((type) => type === "hit" || type === "dodge");
}

async function tapWithClicks({ page, audio, input }, lateMs) {
  let clickMs = wallMs();
  await button(page, "Test the sound").click();
  for (let beat = 0; beat < LEAD_IN_BEATS + TAPS_NEEDED; beat++) {
    clickMs = await audio.next("click", clickMs);
    await tap(input, "jump", clickMs + lateMs(beat));
  }
}

const storedOffset = (page) => page.evaluate(() => JSON.parse(localStorage["anchor.settings"]).audioOffsetMs);

test("a player who presses 120 ms after each sound gets Perfects and dodges after calibration, and not before", async () => {
  const visitor = await openTitle(game);
  const { page } = visitor;
  await button(page, "Play").click();
  const run = await spectate(visitor);
  const medianError = async () => median((await strikeWithKicks(run, LATE_MS)).map(({ errorMs }) => errorMs));

  await expect.poll(medianError, ATTEMPTS).toSatisfy((errorMs) => Math.abs(errorMs - LATE_MS) < 20);
  await expect.poll(() => dashAtBlow(run), ATTEMPTS).toEqual(["hit"]);

  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  await page.getByRole("tab", { name: "Sound" }).click();
  await page.getByRole("button", { name: "Calibrat" }).click();
  await tapWithClicks(run, () => LATE_MS);
  await page.getByText("Sound offset set to").waitFor();
  expect(Math.abs((await storedOffset(page)) - LATE_MS)).toBeLessThan(20);

  for (const screen of ["settings", "paused", "run"]) {
    await page.keyboard.press("Escape");
    await untilScreen(page, screen);
  }
  await run.spectator.untilLive();
  await expect.poll(() => strikeWithKicks(run, LATE_MS).then(gradesOf), ATTEMPTS).toEqual(FOUR_PERFECTS);
  await expect.poll(() => dashAtBlow(run), ATTEMPTS).toEqual(["dodge"]);
});

test("uneven taps change nothing, and the arrow keys set the offset by hand", async () => {
  const { page } = await openTitle(game, { settings: { audioOffsetMs: 35 } });
  await button(page, "Settings").click();
  await page.getByRole("tab", { name: "Sound" }).click();
  await page.getByRole("button", { name: "Calibrat" }).click();
  await button(page, "Test the sound").click();
  await page.getByText("Tap with each click").waitFor();
  const pad = await page.locator(".tap-pad").boundingBox();

  for (let count = 0; count < TAPS_NEEDED; count++) await page.mouse.click(pad.x + 20, pad.y + 20, { delay: 50 });

  await page.getByText("too uneven").waitFor();
  expect(await storedOffset(page)).toBe(35);

  // In a window this narrow the slider is under its button.
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  expect(await storedOffset(page)).toBe(40);
});
