import { expect, test } from "vitest";
import { arena, beatsOf, gapsOf } from "../fight.ts";

const DISTANCE = { melee: 100, ranged: 300 };

function duel(kind, setup) {
  const fight = arena(setup);
  const minion = fight.spawn(kind, { distance: DISTANCE[kind] });
  fight.protect(() => 2047);
  return { fight, minion };
}

test.each([
  ["melee", "strong", "past", 35],
  ["melee", "weak", "future", 19.25],
  ["ranged", "strong", "future", 22.75],
  ["ranged", "weak", "past", 7.875],
])("a %s minion is %s in the %s, and deals %f", (kind, strength, phase, damage) => {
  const { fight } = duel(kind, { phase });

  expect(fight.nextHitOn(fight.hero)).toMatchObject({ strength, damage, interrupts: strength === "strong" });
});

test.each([
  ["melee", "past", 17.5],
  ["melee", "future", 9.625],
  ["ranged", "future", 22.75],
  ["ranged", "past", 7.875],
])("on Easy a %s minion in the %s deals %f", (kind, phase, damage) => {
  const { fight } = duel(kind, { phase, difficulty: "easy" });

  expect(fight.nextHitOn(fight.hero).damage).toBe(damage);
});

test("a strong enemy deals × 1.4 and a weak one × 0.7, of base attack × coefficient", () => {
  const tuning = { enemies: { melee: { attack: 100, past: 1, future: 1 } } };
  const damages = ["past", "future"].map((phase) => duel("melee", { phase, tuning }).fight.next("hit").damage);

  expect(damages).toEqual([140, 70]);
});

test.each([
  ["melee", "past", 0.25],
  ["melee", "future", 2.5],
  ["ranged", "future", 0.25],
  ["ranged", "past", 2.5],
])("a %s minion in the %s takes %f of the damage", (kind, phase, share) => {
  const fight = arena({ phase });
  fight.dummy(kind);

  expect(fight.attack("strike").damage).toBe(60 * share);
});

test.each([
  ["melee", "past", 1],
  ["melee", "future", 2],
  ["ranged", "future", 1],
  ["ranged", "past", 2],
])("a %s minion in the %s attacks every %i beats", (kind, phase, beats) => {
  const { fight } = duel(kind, { phase });
  fight.runUntil(() => fight.eventsOf("attack").length === 4);

  expect(gapsOf(beatsOf(fight.eventsOf("attack")))).toEqual([beats, beats, beats]);
});

test("a swing begun while weak does not interrupt, even if the phase flips before it lands", () => {
  const { fight, minion } = duel("melee", { phase: "future" });
  fight.runUntil(() => minion.act === "swing");
  fight.flipPhase();

  expect(fight.nextHitOn(fight.hero)).toMatchObject({ damage: 19.25, interrupts: false, knockback: 0 });
});

test("a swing begun while strong keeps its damage and its interrupt through a flip", () => {
  const { fight, minion } = duel("melee", { phase: "past" });
  fight.runUntil(() => minion.act === "swing");
  fight.flipPhase();

  expect(fight.nextHitOn(fight.hero)).toMatchObject({ damage: 35, interrupts: true });
});

test("a projectile's strength is snapshotted at launch, not at its wind-up or its impact", () => {
  const { fight, minion } = duel("ranged", { phase: "past" });
  fight.runUntil(() => minion.act === "bolt");
  fight.flipPhase();
  fight.next("attack");
  fight.flipPhase();

  expect(fight.nextHitOn(fight.hero)).toMatchObject({ damage: 22.75, interrupts: true });
});

test("damage taken uses the phase at impact", () => {
  const fight = arena({ phase: "past" });
  const minion = fight.dummy("melee", { distance: 300 });
  fight.press("shoot");
  fight.flipPhase();

  expect(fight.nextHitOn(minion)).toMatchObject({ strength: "weak", damage: 31.25 });
});

test("a projectile's damage comes from its shooter's own base attack", () => {
  const tuning = { hero: { attack: 999 }, enemies: { melee: { attack: 999 }, ranged: { attack: 50 } } };
  const { fight } = duel("ranged", { phase: "future", tuning });

  expect(fight.nextHitOn(fight.hero).damage).toBe(45.5);
});

test("damage keeps its fractions", () => {
  const { fight } = duel("ranged", { phase: "past" });
  fight.nextHitOn(fight.hero);

  expect(fight.hero.hp).toBe(292.125);
});
