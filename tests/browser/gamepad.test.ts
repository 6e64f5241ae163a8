import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { Gamepad } from "./support/gamepad.ts";
import { Player } from "./support/player.ts";
import { arrive, follow, judged, untilScreen } from "./support/run.ts";

const game = useGame();
const [A, B, X, START, UP, DOWN, RIGHT] = [0, 1, 2, 9, 12, 13, 15];

test("a gamepad works the menus, aims, pauses, can be pulled out and put back, and kills the first minion", async () => {
  const visitor = await arrive(game);
  const { page } = visitor;
  const pad = new Gamepad(page);
  const focused = () => page.locator(":focus").textContent();
  const goTo = (name, way) => expect.poll(() => pad.press(way).then(focused), { timeout: 30_000 }).toBe(name);
  await pad.plugIn();

  await goTo("Leaderboard", DOWN);
  await goTo("Settings", RIGHT);
  await pad.press(A);
  await untilScreen(page, "settings");
  await pad.press(B);
  await untilScreen(page, "title");
  await goTo("Play", UP);
  await pad.press(A);

  const run = await follow({ ...visitor, hands: pad });
  const { spectator } = run;
  await run.ears.next("kick");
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

  await new Player(run).playUntil("the minion's death", () => spectator.all("death").length > 0);
  expect(spectator.all("judge").map(({ grade }) => grade)).toContain("perfect");
});
