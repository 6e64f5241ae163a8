import { expect, test } from "vitest";
import { resolveRules } from "../../../content/rules.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";

test("a bot that is fast and slow to react still climbs to an altar on a ledge", () => {
  const rules = resolveRules("expedition", "normal", [{ expedition: { firstStep: 19 }, hero: { speed: 480 } }]);
  const bot = { persona: "novice", restrictions: [] };
  const run = new BotRun({ mode: "expedition", rules, bot, party: 1, latencyMs: 0, seed: 1 }, () => undefined);
  const { view } = run.simulation;
  view.heroes[0].hp = 10;
  while (view.tick < 900 && !view.visit.boonTakers.length) run.step();

  expect([view.room.template, view.visit.boonTakers, view.heroes[0].floorZ]).toEqual(["moon-terrace", [1], 64]);
});
