import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { until, wallMs } from "./support/clock.ts";
import { keyboardOf, tap } from "./support/input-devices.ts";
import {
  openTitle,
  ATTEMPTS,
  button,
  spectate,
  hold,
  judged,
  moved,
  untilServerCatchesUp,
  startLevel,
  untilScreen,
} from "./support/run.ts";

const game = useGame();
const actionsOf = (judgements) => judgements.map(({ action }) => action);

test("keys go by their place, on AZERTY and under an IME, and key repeat is no press", async () => {
  const run = await startLevel(game);
  const azerty = await keyboardOf(run.page, (code) => (code === "KeyA" ? "q" : "d"));
  const ime = await keyboardOf(run.page, () => "Process");

  expect(await moved(run, () => hold(ime, "right", 600))).toBeGreaterThan(0);
  expect(await moved(run, () => hold(azerty, "left", 300))).toBeLessThan(0);
  const repeated = await judged(run, async () => {
    for (let count = 0; count < 4; count++) await run.page.keyboard.down("KeyJ");
  });
  expect(actionsOf(repeated)).toEqual(["strike"]);
});

test("a press and a tap of a direction inside one long frame both count, at their own time", async () => {
  const run = await startLevel(game);
  const pressInLongFrame = async () => {
    const kickMs = await run.audio.next("kick", wallMs() + 100);
    const stall = `{ const left = () => ${kickMs} - performance.timeOrigin - performance.now();
      setTimeout(() => { while (left() > -150); }, left() - 50); }`;
    await run.page.evaluate(stall);
    await tap(run.input, "anchor", kickMs);
  };

  await expect.poll(() => judged(run, pressInLongFrame), ATTEMPTS).toMatchObject([{ grade: "perfect" }]);
  expect(await moved(run, () => tap(run.input, "right"))).toBeGreaterThan(0);
});

test("no key sticks after the window loses focus, or through a pause", async () => {
  const run = await startLevel(game);
  const { page, spectator } = run;
  const holdRight = async () => {
    const startX = spectator.hero.x;
    await run.input.set("right", true, wallMs());
    await until("the hero to run", () => spectator.hero.x > startX);
  };
  const drift = () => moved(run, () => untilServerCatchesUp(run));
  const resume = async () => {
    await untilScreen(page, "paused");
    await until("the pause", () => spectator.session.party.status === "paused");
    await page.keyboard.down("KeyA");
    await page.keyboard.press("Escape");
    await spectator.untilLive();
  };

  await holdRight();
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  expect(await drift()).toBe(0);

  await holdRight();
  await page.keyboard.press("Escape");
  await resume();
  expect(await drift()).toBe(0);

  // A key that really is still down goes on repeating.
  expect(await moved(run, () => page.keyboard.down("KeyA"))).toBeLessThan(0);
});

test("the mouse aims and attacks, with both buttons at once", async () => {
  const run = await startLevel(game);
  const { page, spectator } = run;
  await hold(run.input, "right", 600);

  const presses = await judged(run, async () => {
    await page.mouse.move(5, 250);
    await page.mouse.down();
  });
  expect(actionsOf(presses)).toEqual(["strike"]);
  expect(spectator.hero.faceX).toBe(-1);

  await page.mouse.move(630, 250);
  expect(actionsOf(await judged(run, () => page.mouse.down({ button: "right" })))).toEqual(["shoot"]);
  expect(spectator.hero.faceX).toBe(1);
});

test("keys are rebound with conflicts settled, kept between visits, and reset", async () => {
  const visitor = await openTitle(game);
  const { page } = visitor;
  const slot = (action, key) => button(page, `${action}, Keyboard and mouse: ${key}`);
  const openControls = async () => {
    await button(page, "Settings").click();
    await page.getByRole("tab", { name: "Controls" }).click();
  };
  await openControls();
  await slot("Dash", "L").click();
  await page.keyboard.press("Escape");
  await slot("Dash", "L").click();
  await page.keyboard.press("Space");
  await slot("Jump", "L").waitFor();
  await slot("Anchor", "none").click();
  await slot("Anchor", "none").click({ button: "middle" });
  await slot("Anchor", "Middle click").waitFor();

  await page.keyboard.press("Escape");
  await untilScreen(page, "title");
  await page.reload();
  await button(page, "Play").click();
  const run = await spectate(visitor);
  const presses = await judged(run, async () => {
    await page.keyboard.press("Space");
    await page.mouse.click(320, 250, { button: "middle" });
  });
  expect(actionsOf(presses)).toEqual(["dash", "anchor"]);

  await page.keyboard.press("Escape");
  await openControls();
  await page.getByRole("tab", { name: "Game" }).click();
  await page.getByRole("textbox").pressSequentially("jade kelp");
  expect(await page.getByRole("textbox").inputValue()).toBe("jade kelp");
  await page.getByRole("tab", { name: "Controls" }).click();
  await button(page, "Reset to defaults").click();
  await slot("Jump", "Space").waitFor();
});
