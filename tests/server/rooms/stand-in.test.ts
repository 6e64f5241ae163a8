import { expect, test } from "vitest";
import { HeroControllers } from "../../../server/rooms/hero-controllers.ts";
import { resolveRules } from "../../../content/rules.ts";

/** The damage that hero 1 takes in the 15 s after `holder` takes it over, at a moment that the seed picks. */
function damageUnder(holder, mode, seed) {
  let damage;
  const onEvent = ({ type, target, ...hit }) => {
    if (damage !== undefined && type === "hit" && target === 1) damage += hit.damage;
  };
  const controllers = new HeroControllers({
    mode,
    rules: resolveRules(mode, "normal"),
    seed,
    heroIds: [1, 2],
    onEvent,
  });
  const { view } = controllers.simulation;
  controllers.assign(1, "skilled");
  controllers.assign(2, "average");
  const fromTick = 200 + ((seed * 613) % (mode === "level1" ? 3500 : 9000));
  while ((view.tick < fromTick || view.upgradeStep) && !view.outcome) controllers.step();
  controllers.assign(1, undefined);
  controllers.assign(1, holder);
  damage = 0;
  for (let tick = 0; tick < 900; tick++) controllers.step();
  return damage;
}

// A horde leaves nowhere to back away to.
test.each([
  ["level1", 0.25],
  ["expedition", 0.25],
  ["survival", 0.75],
])("in %s a stand-in takes under %d of the damage that an average bot does", (mode, share) => {
  const seeds = Array.from({ length: 24 }, (_, index) => 1000 + index);
  const total = (holder) => seeds.reduce((sum, seed) => sum + damageUnder(holder, mode, seed), 0);

  expect(total("standIn")).toBeLessThan(total("average") * share);
});

test.each(["level1", "expedition"])("in %s a stand-in never walks a safe hero into a fight", (mode) => {
  const events = [];
  const onEvent = (event) => events.push(event);
  const controllers = new HeroControllers({
    mode,
    rules: resolveRules(mode, "normal"),
    seed: 1,
    heroIds: [1],
    onEvent,
  });
  const [hero] = controllers.simulation.view.heroes;
  const { x } = hero;
  controllers.assign(1, "standIn");
  for (let tick = 0; tick < 3600; tick++) controllers.step();

  expect(hero.x).toBeLessThanOrEqual(x);
  expect(events.filter(({ type, target }) => type === "hit" && target === 1)).toEqual([]);
});
