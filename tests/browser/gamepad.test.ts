import { expect, test } from "vitest";
import { DEFAULT_BINDINGS } from "../../client/input/bindings.ts";
import { useGame } from "./harness.ts";
import { drawingSeldom } from "./support/frames.ts";
import { Gamepad } from "./support/gamepad.ts";
import { BotPlayer } from "./support/bot-player.ts";
import { openTitle, button, spectate, judged, untilServerCatchesUp, untilScreen } from "./support/run.ts";

const game = useGame();
const [A, B, X, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 9, 12, 13, 14, 15];

test("a gamepad works the menus, aims, pauses, can be pulled out and put back, and kills the first minion", async () => {
  const visitor = await openTitle(game);
  const { page } = visitor;
  const pad = new Gamepad(page);
  const focused = () => page.locator(":focus").textContent();
  const goTo = (name, way) => expect.poll(() => pad.press(way).then(focused), { timeout: 30_000 }).toBe(name);
  await pad.plugIn();

  await goTo("Co-op", DOWN);
  await goTo("Settings", RIGHT);
  await pad.press(A);
  await untilScreen(page, "settings");
  await pad.press(B);
  await untilScreen(page, "title");
  await goTo("Co-op", LEFT);
  await goTo("Play", UP);
  await pad.press(A);

  const run = await spectate({ ...visitor, input: pad });
  const { spectator } = run;
  await run.audio.next("kick");
  await pad.aim(-1);
  expect(await judged(run, () => pad.press(X))).toMatchObject([{ action: "strike" }]);
  expect(spectator.hero.faceX).toBe(-1);
  await pad.aim(0);

  await pad.press(START);
  await untilScreen(page, "paused");
  await pad.press(START);
  await untilScreen(page, "run");
  await pad.pullOut();
  await untilScreen(page, "paused");
  await pad.plugIn();
  await pad.press(A);
  await untilScreen(page, "run");
  await spectator.untilLive();

  const player = new BotPlayer(run);
  await player.playUntil("the minion's death", () => spectator.all("death").length > 0);
  await player.playUntilPerfect();
});

test("a wheel that is only plugged in neither takes the focus from a name nor walks the hero", async () => {
  const visitor = await openTitle(game, { settings: { mode: "survival" } });
  const { page } = visitor;
  await button(page, "Settings").click();
  await page.getByRole("textbox").click();
  await new Gamepad(page, [0, 1, 1, 1], "").plugIn();
  await page.keyboard.type("Marina", { delay: 100 });
  expect(await page.getByRole("textbox").inputValue()).toBe("Marina");

  await button(page, "Back").click();
  await button(page, "Play").click();
  const run = await spectate(visitor);
  const { x, y } = run.spectator.hero;
  await untilServerCatchesUp(run);
  expect(run.spectator.hero).toMatchObject({ x, y });
});

test("whichever key, mouse button or pad button is bound to Pause also resumes", async () => {
  const { keyboard, gamepad } = DEFAULT_BINDINGS;
  const bindings = { keyboard: { ...keyboard, pause: ["KeyP", "Mouse1"] }, gamepad: { ...gamepad, pause: ["Pad8"] } };
  const { page } = await openTitle(game, drawingSeldom({ settings: { bindings } }));
  const pad = new Gamepad(page);
  await pad.plugIn();
  await button(page, "Play").click();
  await untilScreen(page, "run");

  for (const press of [
    () => page.keyboard.press("KeyP"),
    () => page.mouse.click(320, 250, { button: "middle" }),
    () => pad.press(8),
  ]) {
    for (const screen of ["paused", "run"]) {
      await press();
      await untilScreen(page, screen);
    }
  }
});
