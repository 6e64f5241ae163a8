import { describe, expect, test } from "vitest";
import { AFFIXES, VARIANTS } from "../../../content/enemies/chaser/figures.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { choose, dummy, emptyRound, endRound, firstStep, hurt, NO_HORDE, survivalRun } from "../../server/sim/plane.ts";
import { beatToTick } from "../../standard-tempo.ts";

/** Plays every round with a party that kills each chaser as it appears. Returns the chasers of each round. */
function clearEveryRound(fight) {
  const rounds = [];
  while (!fight.world.outcome) {
    const { round, upgradeStep, enemies, heroes } = fight.world;
    (rounds[round.number - 1] ??= []).push(...enemies);
    for (const enemy of enemies) fight.kill(enemy);
    if (upgradeStep) for (const { id } of heroes) choose(fight, { type: "ready", ready: true }, id);
    fight.runBeats(1);
  }
  return rounds;
}

describe("a whole run", () => {
  const fight = survivalRun();
  const rounds = clearEveryRound(fight);
  const totalHp = (enemies) => enemies.reduce((sum, enemy) => sum + enemy.maxHp, 0);

  test("is thirteen timed rounds, rising from 20 s to 60 s, with an upgrade step between each two", () => {
    const ends = [...fight.eventsOf("goal", { goal: "upgrade" }), ...fight.eventsOf("end", { outcome: "won" })];
    const starts = [
      2000,
      ...fight
        .eventsOf("round")
        .slice(1)
        .map(({ t }) => t),
    ];
    const seconds = ends.map(({ t }, index) => (t - starts[index]) / 1000);

    expect([seconds.length, seconds[0], seconds[12]]).toEqual([13, 20, 60]);
    expect(seconds).toEqual(seconds.toSorted((a, b) => a - b));
  });

  test("the horde grows in number and in health", () => {
    for (const round of [4, 8, 12]) {
      expect(rounds[round].length).toBeGreaterThan(rounds[round - 4].length);
      expect(totalHp(rounds[round]) / rounds[round].length).toBeGreaterThan(
        totalHp(rounds[round - 4]) / rounds[round - 4].length,
      );
    }
  });

  test.each([...VARIANTS.slice(1), ...AFFIXES])("%s chasers come, but not before their round", (name) => {
    const first = rounds.findIndex((enemies) => enemies.some(({ variant, affix }) => [variant, affix].includes(name)));

    expect(first + 1).toBeGreaterThanOrEqual(fight.rules.enemies.chaser[name].fromRound);
  });

  test("round 13 is a climax, with a champion of each variant", () => {
    const champions = (enemies) => enemies.filter(({ size }) => size > 1).map(({ variant }) => variant);

    expect(champions(rounds[12])).toEqual(["black", "red", "green"]);
    expect(champions(rounds.slice(0, 12).flat())).toEqual([]);
  });

  test("kills pay gold, and so does each round survived", () => {
    const { killGold, roundGold, roundGoldRise } = fight.rules.survival;

    expect(fight.hero.gold).toBe(rounds.flat().length * killGold + 12 * roundGold + 66 * roundGoldRise);
  });
});

test("each group is marked first, away from the hero, and is all Past-born or all Future-born", () => {
  const fight = survivalRun({ survival: { firstRoundBars: 20 } });
  const { world, rules } = fight;
  const marks = new Set();
  const births = new Set();
  while (!world.upgradeStep) {
    for (const mark of world.warnings) marks.add(mark);
    for (const enemy of world.enemies) {
      const isMarked = (mark) =>
        mark.spawnTick === enemy.spawnTick &&
        mark.born === enemy.born &&
        distanceBetween(mark, enemy) <= mark.radius + 1;
      expect([...marks].some(isMarked)).toBe(true);
      births.add(enemy.born);
      fight.kill(enemy);
    }
    fight.runBeats(1);
  }

  expect(births).toEqual(new Set(["past", "future"]));
  for (const mark of marks) {
    expect(mark.spawnTick - mark.startTick).toBe(beatToTick(rules.survival.warningBeats));
    expect(distanceBetween(mark, fight.hero)).toBeGreaterThanOrEqual(rules.survival.spawnDistance);
  }
});

test("groups that are only marked count toward the most that may be alive", () => {
  const survival = { chasersPerBar: 500, groupBeats: 1, groupSize: 5, warningBeats: 8, mostAlive: 20 };
  const fight = survivalRun({ survival });
  fight.protect();
  fight.runBeats(16);

  expect(fight.world.enemies).toHaveLength(20);
});

test("a round's end clears the field without pay, and stands everyone up at full health", () => {
  const fight = emptyRound({ party: 2 });
  fight.world.heroes[1].x += 1000;
  dummy(fight, 300);
  hurt(fight, 1e6);
  endRound(fight);

  expect(fight.world.enemies).toEqual([]);
  expect(fight.hero).toMatchObject({ hp: fight.hero.maxHp, gold: fight.rules.survival.roundGold });
});

test("the run is lost when all are down, and then takes no choices", () => {
  const fight = emptyRound();
  hurt(fight, 1e6);
  fight.step();

  expect([fight.world.outcome, choose(fight, { type: "ready", ready: true })]).toEqual(["lost", "notNow"]);
});

describe("co-op", () => {
  test("each further hero adds to the horde's total HP, partly as numbers, and each earns a solo hero's gold", () => {
    const [solo, four] = [1, 4].map((party) => {
      const tuning = { coop: { hpPerHero: 0.8, numbersPerHero: 0.5 }, enemies: { chaser: { hp: 50 } } };
      const fight = survivalRun({ party, tuning, survival: { rounds: 1, chasersPerBar: 4, climax: 1, killGold: 1 } });
      const [enemies] = clearEveryRound(fight);
      const plain = enemies.filter(({ size }) => size === 1);
      return { count: plain.length, hp: plain.length * plain[0].maxHp, pay: fight.hero.gold / enemies.length };
    });

    expect(four.count / solo.count).toBe(2.5);
    expect(four.hp / solo.hp).toBeCloseTo(3.4);
    expect(four.pay * 2.5).toBeCloseTo(solo.pay, 1);
  });

  test("a party's shares of kills add up to whole coins", () => {
    const fight = emptyRound({ party: 4, survival: { killGold: 1 }, tuning: { coop: { numbersPerHero: 0.5 } } });
    const purses = Array.from({ length: 15 }, () => {
      fight.kill(dummy(fight, 300));
      return fight.hero.gold;
    });

    expect(purses).toEqual([0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5, 6]);
  });

  test("a hero who joins late gets all the gold earned so far, and offers if a step is open", () => {
    const fight = firstStep({ survival: { ...NO_HORDE, roundGold: 50 } });
    choose(fight, { type: "upgrade", attribute: "speed", level: 0 });
    fight.command({ type: "join", heroId: 2 });
    const [first, late] = fight.world.heroes;

    expect([first.gold < 50, late.gold]).toEqual([true, 50]);
    expect(late.build.offers).toHaveLength(fight.rules.growth.offers);
  });
});
