import { expect, test } from "vitest";
import { useGame } from "./harness.ts";
import { until, wallMs } from "./support/clock.ts";
import { fingersOn, tap } from "./support/hands.ts";
import { Player } from "./support/player.ts";
import { PHONE } from "./support/rig.ts";
import { arrive, button, follow, judged, moved, settle } from "./support/run.ts";

const game = useGame();

test.each([
  ["sideways", PHONE],
  ["upright", { ...PHONE, viewport: { width: 320, height: 568 } }],
])("on a phone held %s, two thumbs run, jump and kill the first minion", async (_, phone) => {
  const visitor = await arrive(game, phone);
  const { page } = visitor;
  await button(page, "Play").tap();
  const run = await follow({ ...visitor, hands: await fingersOn(page) });
  const { spectator, hands } = run;

  await hands.set("left", true, wallMs());
  await until("the hero to turn", () => spectator.hero.faceX === -1);
  await tap(hands, "jump");
  await until("a jump with the stick held", () => spectator.all("act").some(({ act }) => act === "jump"));
  await hands.set("left", false, wallMs());
  expect(await judged(run, () => tap(hands, "strike"))).toMatchObject([{ action: "strike" }]);

  await new Player(run).playUntil("the minion's death", () => spectator.all("death").length > 0);
  expect(spectator.all("judge").map(({ grade }) => grade)).toContain("perfect");
  expect(await moved(run, () => settle(run))).toBe(0);
});
