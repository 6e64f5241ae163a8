import { expect, test } from "vitest";
import { ABILITIES } from "../../../content/catalog.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";
import { attributesOf } from "../../../shared/growth/attributes.ts";
import { ATTRIBUTES, ABILITY_GROUPS, DIMENSION_OF, isLinkGroup } from "../../../shared/protocol/growth.ts";
import { resolveRules } from "../../../content/rules.ts";

const SEEDS = [1, 2, 3, 4, 5, 6];

/** Whole runs that are all upgrade steps: the rounds are one bar long, and empty but for the last one's champions. */
function shop(bot, roundGold = 90) {
  const survival = { firstRoundBars: 1, lastRoundBars: 1, chasersPerBar: 0, chasersPerBarRise: 0, roundGold };
  const rules = resolveRules("survival", "normal", [{ survival }]);
  return SEEDS.map((seed) => {
    const run = new BotRun({ mode: "survival", rules, seed, bot: parseBotSpec(bot), party: 1, latencyMs: 0 });
    const [hero] = run.simulation.view.heroes;
    const locked = new Set();
    while (!run.simulation.view.outcome) {
      run.step();
      for (const offer of hero.build.offers) if (offer.locked) locked.add(offer.ability);
    }
    return { ...hero.build, gold: hero.gold, locked: [...locked], rules };
  });
}

const groupOf = (id) => ABILITIES.get(id).group;
const upgraded = ({ levels }) => ATTRIBUTES.filter((name) => levels[name] > 0);
const groupsOf = (builds) => [...new Set(builds.flatMap(({ abilities }) => abilities.map(groupOf)))].sort();

test("an unrestricted bot raises every attribute, buys from every group, and spends its gold", () => {
  const builds = shop("skilled");
  for (const build of builds) expect(upgraded(build)).toEqual(ATTRIBUTES);
  expect(groupsOf(builds)).toEqual(ABILITY_GROUPS.toSorted());
  expect(Math.max(...builds.map(({ gold }) => gold))).toBeLessThan(200);
  expect(new Set(builds.map(({ abilities }) => abilities.toSorted().join())).size).toBe(SEEDS.length);
});

test.each([
  ["attack", ["attack", "economy", "rhythm"]],
  ["survival", ["economy", "rhythm", "survival"]],
  ["speed", ["economy", "speed"]],
])("%s-only buys nothing of another dimension, and moves its multipliers into its own", (dimension, groups) => {
  const builds = shop(`skilled+${dimension}-only`);
  const own = ATTRIBUTES.filter((name) => DIMENSION_OF[name] === dimension);
  expect(groupsOf(builds)).toEqual(groups);
  for (const build of builds) {
    expect(upgraded(build)).toEqual(own);
    for (const name of own) expect(build.multipliers[name]).toBe(build.rules.growth.multiplierMax);
    for (const id of build.abilities.filter((each) => groupOf(each) === "rhythm"))
      expect(dimension).toBe(ABILITIES.get(id).dimension ?? "attack");
  }
});

test("no-links buys everything but links", () => {
  const builds = shop("skilled+no-links");
  expect(builds.flatMap(({ abilities }) => abilities.map(groupOf).filter(isLinkGroup))).toEqual([]);
  expect(groupsOf(builds)).toEqual(["attack", "economy", "rhythm", "speed", "survival"]);
  for (const build of builds) expect(upgraded(build)).toEqual(ATTRIBUTES);
});

test("a bot buys no speed past the top speed", () => {
  for (const build of shop("skilled+speed-only", 400)) {
    const { growth, hero } = build.rules;
    expect(attributesOf(build, build.rules, build.rules.hero).speed).toBe(growth.topSpeed);
    expect(build.levels.speed).toBeLessThanOrEqual(Math.ceil((growth.topSpeed - hero.speed) / growth.perUpgrade.speed));
  }
});

test("a bot locks an ability that it cannot pay for yet, and buys it later", () => {
  const builds = shop("skilled", 10);
  const bought = builds.flatMap(({ locked, abilities }) => locked.map((id) => abilities.includes(id)));
  expect(bought.filter(Boolean).length).toBeGreaterThan(Math.max(SEEDS.length, bought.length / 2));
});
