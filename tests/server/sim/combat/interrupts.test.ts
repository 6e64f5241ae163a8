import { expect, test } from "vitest";
import { RULE_BOOK } from "../../../../content/rules.ts";
import { isStunned } from "../../../../shared/hero/status.ts";
import { arena, beatsOf } from "../fight.ts";

/** The hero starts a chain on the beat on which a swing falls, and the swing connects. */
function tradeBlows(phase) {
  const fight = arena({ phase });
  const minion = fight.spawn("melee", { distance: 100 });
  fight.runUntil(() => minion.act === "swing");
  fight.press("strike");
  const hit = fight.nextHitOn(fight.hero);
  fight.step();
  const stunned = isStunned(fight.hero);
  fight.runTicks(14);
  return { fight, hit, stunned, thrown: 2047 - fight.hero.x };
}

test("an interrupt is hitstun, the cancelling of the hero's action, and knockback: all three", () => {
  const { fight, hit, stunned, thrown } = tradeBlows("past");

  expect(stunned).toBe(true);
  expect(hit.knockback).toBeGreaterThan(0);
  expect(thrown).toBeCloseTo(hit.knockback);
  expect(fight.press("strike", { beat: fight.beat + 1 })).toContainEqual(expect.objectContaining({ act: "strike1" }));
});

test("a weak hit does none of the three, and the hero's chain goes on through it", () => {
  const { fight, hit, stunned, thrown } = tradeBlows("future");

  expect([stunned, hit.knockback, thrown]).toEqual([false, 0, 0]);
  expect(fight.attack("strike", { beat: fight.beat + 1 }).move).toBe("strike2");
});

test("hitstun is shorter than half a beat, at the most that any tuning allows", () => {
  const fight = arena({ tuning: { hero: { hitstunMs: RULE_BOOK.hero.hitstunMs.max } } });
  fight.spawn("melee", { distance: 100 });
  fight.nextHitOn(fight.hero);
  const { tick } = fight.hero;
  fight.runUntil(() => !isStunned(fight.hero));

  expect(fight.hero.tick - 1 - tick).toBeLessThan(15);
});

test("at most one melee blow lands on a hero in a beat, so two strong minions deal 35 a beat, not 70", () => {
  const fight = arena();
  fight.spawn("melee", { distance: 100 });
  fight.spawn("melee", { distance: -100 });
  fight.protect(() => 2047);
  fight.runToBeat(10);

  expect(fight.eventsOf("attack")).toHaveLength(8);
  expect(beatsOf(fight.eventsOf("hit")).map(Math.floor)).toEqual([6, 7, 8, 9]);
  expect(fight.hero.hp).toBe(300 - 4 * 35);
});

test.each([-110, -50, 0, 50, 110])("a dash %i ms from the beat evades that beat's blow", (errorMs) => {
  const fight = arena({ x: 1120 });
  const minion = fight.spawn("melee", { distance: 100 });
  fight.runUntil(() => minion.act === "swing");
  fight.press("dash", { errorMs, moveX: -1 });
  fight.runTicks(16);

  expect(fight.eventsOf("dodge")).toHaveLength(1);
  expect(fight.hero.hp).toBe(300);
});

test("the latest on-beat strike still comes out before that beat's blow", () => {
  const fight = arena();
  const minion = fight.spawn("melee", { distance: 100 });
  fight.runUntil(() => minion.act === "swing");
  fight.press("strike", { errorMs: 110 });

  expect(fight.eventsOf("hit").map((hit) => hit.move)).toEqual(["strike1", "swing"]);
});

test("a low shot can be jumped, and a swing cannot", () => {
  const hitsOnJumper = (kind, distance, ticksAfterAttack) => {
    const fight = arena();
    fight.spawn(kind, { distance });
    fight.next("attack");
    fight.runTicks(ticksAfterAttack);
    fight.step({ jump: true });
    fight.runTicks(36);
    return fight.eventsOf("hit").length;
  };

  expect([hitsOnJumper("ranged", 300, 28), hitsOnJumper("ranged", 300, 45)]).toEqual([0, 1]);
  expect(hitsOnJumper("melee", 100, 20)).toBe(1);
});
