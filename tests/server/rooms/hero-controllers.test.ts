import { expect, test } from "vitest";
import { HeroControllers, MAX_CHOICES_PER_STEP } from "../../../server/rooms/hero-controllers.ts";
import { InputLog } from "../../../server/sim/input-log.ts";
import { resolveRules } from "../../../content/rules.ts";

function inStep(holders, log?) {
  const rules = resolveRules("survival", "normal", [{ survival: { firstRoundBars: 1 } }]);
  const controllers = new HeroControllers({
    mode: "survival",
    rules,
    seed: 1,
    heroIds: holders.map((_, seat) => seat + 1),
    log,
  });
  const { view } = controllers.simulation;
  holders.forEach((holder, seat) => controllers.assign(seat + 1, holder));
  while (!view.upgradeStep) controllers.step();
  return { controllers, readiness: () => view.heroes.map(({ build }) => build.ready) };
}

test("a player whose stand-in passed the step is asked again on coming back in time", () => {
  const { controllers, readiness } = inStep([undefined, "standIn"]);
  controllers.choose(1, { type: "ready", ready: true });
  controllers.stopWaitingFor(2);
  expect(readiness()).toEqual([true, true]);
  controllers.assign(2, undefined);
  expect(readiness()).toEqual([true, false]);
});

test("a step waits for a party's only player, however ready its bots are", () => {
  const { controllers, readiness } = inStep(["standIn", "expert"]);
  while (!readiness()[1]) controllers.step();
  controllers.stopWaitingFor(1);
  expect(readiness()).toEqual([false, true]);
});

test.each([
  ["leaves the door to a player", [undefined, "expert"], false],
  ["leaves the door to a player who is away, as the stand-in does", ["standIn", "expert"], false],
  ["picks a door when there are only bots", ["novice", "expert"], true],
])("a bot %s", (_, holders, picks) => {
  const rules = resolveRules("expedition", "normal", [{ expedition: { firstStep: 6 } }]);
  const controllers = new HeroControllers({ mode: "expedition", rules, seed: 1, heroIds: [1, 2] });
  const { view } = controllers.simulation;
  holders.forEach((holder, seat) => controllers.assign(seat + 1, holder));
  while (view.tick < 1200) controllers.step();
  expect(view.room.path.length > 1 || view.visit.door >= 0).toBe(picks);
});

test.each([
  ["a bot in its own seat takes a boon", "average", [1]],
  ["a stand-in leaves the boon to its player", "standIn", []],
])("%s", (_, holder, boonTakers) => {
  const rules = resolveRules("expedition", "normal", [{ expedition: { firstStep: 3 } }]);
  const controllers = new HeroControllers({ mode: "expedition", rules, seed: 1, heroIds: [1, 2] });
  const { view } = controllers.simulation;
  controllers.assign(1, holder);
  controllers.assign(2, undefined);
  while (view.tick < 900) controllers.step();
  expect(view.visit.boonTakers).toEqual(boonTakers);
});

test("a flood of choices stops adding to the run's log, in a step and outside one, and the next step starts afresh", () => {
  const log = new InputLog();
  const { controllers } = inStep([undefined], log);
  const { view } = controllers.simulation;
  const READY = { type: "ready", ready: true };
  function expectRefusal() {
    const { length } = log.bytes;
    expect(controllers.choose(1, READY)).toBe("notNow");
    expect(log.bytes).toHaveLength(length);
  }

  for (let count = 0; count < MAX_CHOICES_PER_STEP; count++) expect(controllers.choose(1, READY)).toBeUndefined();
  expectRefusal();
  while (view.upgradeStep) controllers.step();
  expectRefusal();
  Object.assign(view.heroes[0], { minHp: 1 });
  while (!view.upgradeStep) controllers.step();
  expect(controllers.choose(1, READY)).toBeUndefined();
});
