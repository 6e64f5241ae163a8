import { expect, test } from "vitest";
import { arena, level } from "../fight.ts";

function withFallenAlly(distance) {
  const fight = arena({ party: 2 });
  const ally = Object.assign(fight.world.heroes[1], { hp: 0, x: 2047 + distance });
  return { fight, ally };
}

test.each([2, 3, 4])("a party of %i meets the same enemies, with about 80% more HP for each further hero", (party) => {
  const solo = level().world.enemies;
  const { enemies } = level({ party }).world;

  expect(enemies.map(({ kind }) => kind)).toEqual(solo.map(({ kind }) => kind));
  enemies.forEach((enemy, index) => {
    expect(Math.abs((enemy.maxHp / solo[index].maxHp - 1) / (party - 1) - 0.8)).toBeLessThan(0.1);
  });
});

test("enemies keep their share of health when a hero joins or leaves", () => {
  const fight = level();
  const [minion] = fight.world.enemies;
  minion.hp /= 2;
  fight.command({ type: "join", heroId: 3 });
  expect(minion.maxHp).toBe(level({ party: 2 }).world.enemies[0].maxHp);
  expect(minion.hp / minion.maxHp).toBeCloseTo(0.5);

  fight.command({ type: "leave", heroId: 1 });
  expect(minion.hp).toBeCloseTo(295);
});

test.each([
  ["wounded", 0.4, 0, 0.4],
  ["down", 0, 0, 0.1],
  ["wounded, a minute before", 0.4, 120, 1],
])("one newcomer takes over the HP of a hero who has just left: %s", (_, share, beats, expected) => {
  const fight = arena({ party: 2 });
  const hpShare = (id) => fight.world.heroes.find((hero) => hero.id === id).hp / fight.rules.hero.hp;
  fight.world.heroes[1].hp *= share;
  fight.command({ type: "leave", heroId: 2 });
  fight.runBeats(beats);
  for (const heroId of [3, 2]) fight.command({ type: "join", heroId });

  expect([hpShare(3), hpShare(2)]).toEqual([expect.closeTo(expected), 1]);
});

test("against a party the boss's blows grow, while its shots and the minions' damage stay as they are", () => {
  const fight = arena({ party: 4 });
  const boss = fight.boss({ distance: 100 });
  fight.spawn("melee", { distance: -100 });
  fight.protect(() => boss.x - 150);
  fight.runBeats(60);
  const damageOf = (move) => new Set(fight.eventsOf("hit", { move }).map((hit) => hit.damage));

  expect([...damageOf("combo1")]).toEqual([expect.closeTo(24 * (1 + 3 * fight.rules.coop.bossBlowPerHero))]);
  expect(damageOf("wave")).toEqual(new Set([18]));
  expect(damageOf("swing")).toEqual(new Set([35, 19.25]));
});

test("an ally standing near for 4 beats revives a downed hero, at no cost", () => {
  const { fight, ally } = withFallenAlly(80);
  fight.runTicks(119);
  expect(ally.hp).toBe(0);
  fight.step();

  expect(ally.hp).toBeGreaterThan(0);
  expect(fight.hero).toMatchObject({ hp: 300, energy: 0 });
});

test("a downed hero cannot act, is not attacked, and stays down with nobody near", () => {
  const { fight, ally } = withFallenAlly(700);
  fight.spawn("melee", { distance: 750 });
  fight.press("dash", { seats: [1], moveX: 1 });
  fight.runBeats(8);

  expect(ally).toMatchObject({ hp: 0, x: 2747 });
  expect([...fight.eventsOf("judge"), ...fight.eventsOf("attack")]).toEqual([]);
});

test("the run is lost when all are down, and not before", () => {
  const { fight } = withFallenAlly(700);
  fight.spawn("melee", { distance: 100 });
  fight.next("end");

  expect(fight.events.slice(-2)).toMatchObject([{ type: "death", id: 1 }, { outcome: "lost" }]);
});

test.each([
  ["two Perfect hits on one enemy in one beat are a Unison", 0, 1],
  ["two Good hits are not", 80, 0],
])("%s", (_, errorMs, unisons) => {
  const fight = arena({ party: 2 });
  fight.dummy("boss");
  fight.press("strike", { seats: [0, 1], errorMs });

  expect(fight.eventsOf("hit", { move: "strike1" })).toHaveLength(2);
  expect(fight.eventsOf("hit", { move: "unison" })).toHaveLength(unisons);
});
