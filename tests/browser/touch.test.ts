import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { until, wallMs } from "./support/clock.ts";
import { touchScreenOf, tap } from "./support/input-devices.ts";
import { BotPlayer } from "./support/bot-player.ts";
import { PHONE } from "./support/launch.ts";
import { openTitle, button, spectate, judged, moved, untilServerCatchesUp } from "./support/run.ts";

const game = useGame();

test.each([
  ["sideways", PHONE],
  ["upright", { ...PHONE, viewport: { width: 320, height: 568 } }],
])("on a phone held %s, two thumbs run, jump and kill the first minion", async (_, phone) => {
  const visitor = await openTitle(game, phone);
  const { page } = visitor;
  await button(page, "Play").tap();
  const run = await spectate({ ...visitor, input: await touchScreenOf(page) });
  const { spectator, input } = run;

  await input.set("left", true, wallMs());
  await until("the hero to turn", () => spectator.hero.faceX === -1);
  await tap(input, "jump");
  await until("a jump with the stick held", () => spectator.all("act").some(({ act }) => act === "jump"));
  await input.set("left", false, wallMs());
  expect(await judged(run, () => tap(input, "strike"))).toMatchObject([{ action: "strike" }]);

  const player = new BotPlayer(run);
  await player.playUntil("the minion's death", () => spectator.all("death").length > 0);
  await player.playUntilPerfect();
  expect(await moved(run, () => untilServerCatchesUp(run))).toBe(0);
});
