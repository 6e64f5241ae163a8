import fc from "fast-check";
import { expect, test } from "vitest";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";
import { level } from "./fight.ts";
import { driveAtRandom, hasNonFinite } from "./random-play.ts";

const SETTINGS = { seed: 2047, numRuns: 30 };
const TICKS = 3000;

/** Frail minions and sturdy heroes, so that random play reaches the gate and the boss. */
const FAR_REACHING = { hero: { hp: 5000 }, enemies: { melee: { hp: 20 }, ranged: { hp: 20 } } };

const runs = fc.record({
  seed: fc.nat(),
  party: fc.integer({ min: 1, max: 4 }),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  tuning: fc.constantFrom({}, FAR_REACHING, FAR_REACHING),
});

const playAtRandom = (setup, check) => driveAtRandom(level(setup), setup.seed, TICKS, check);

/** Checks each tick of many random runs. `fault` names what is wrong, if anything is. */
function holdsThroughout(fault) {
  const goals = new Set();
  const check = (world, fight) => {
    goals.add(world.goal.id);
    const found = fault(world, fight);
    if (found) throw new Error(`At tick ${world.tick}: ${JSON.stringify(found)}`);
  };
  fc.assert(
    fc.property(runs, (setup) => void playAtRandom(setup, check)),
    SETTINGS,
  );
  return goals;
}

test("no number in the state or the events is ever NaN or infinite", () => {
  const goals = holdsThroughout(({ tick, heroes, enemies, hitboxes, volleys }, { events }) =>
    [...heroes, ...(tick % 10 === 0 ? [...enemies, ...hitboxes, ...volleys, ...events.splice(0)] : [])].find(
      hasNonFinite,
    ),
  );

  expect(goals).toContain("boss");
});

test("everyone keeps within bounds: of the lane, of HP, of energy and of ammunition", () => {
  const within = (value, low, high) => value >= low - 1e-6 && value <= high + 1e-6;
  const isSound = (actor, left, right) =>
    within(actor.x, left, right) && actor.y === 560 && actor.z >= 0 && within(actor.hp, 0, actor.maxHp);
  const goals = holdsThroughout(
    ({ heroes, enemies }) =>
      heroes.find((hero) => !isSound(hero, 1120, 4200) || !within(hero.energy, 0, 6) || !within(hero.ammo, 0, 12)) ??
      enemies.find((enemy) => !isSound(enemy, 1120, enemy.kind === "boss" ? 4200 : 2890)),
  );

  expect(goals).toContain("boss");
});

test("there is no way past a sealed gate", () => {
  let nearest = 0;
  holdsThroughout(({ gate, heroes }) => {
    if (gate.state !== "sealed") return undefined;
    nearest = Math.max(nearest, ...heroes.map((hero) => hero.x));
    return heroes.find((hero) => hero.x >= 2960);
  });

  expect(nearest).toBeGreaterThan(2940);
});

test("a weak attack never interrupts: every stun comes with a strong hit or the boss's", () => {
  let weakHits = 0;
  const stunTicks = new WeakMap();
  holdsThroughout(({ heroes }, { events }) => {
    const hits = events.splice(0).filter((event) => event.type === "hit" && event.target <= 4);
    const weak = hits.filter((hit) => hit.strength === "weak");
    weakHits += weak.length;
    const stunned = heroes.filter((hero) => (stunTicks.get(hero) ?? hero.stunTick) !== hero.stunTick);
    for (const hero of heroes) stunTicks.set(hero, hero.stunTick);
    return (
      weak.find((hit) => hit.interrupts || hit.knockback !== 0) ??
      stunned.find((hero) => !hits.some((hit) => hit.target === hero.id && hit.strength !== "weak"))
    );
  });

  expect(weakHits).toBeGreaterThan(50);
});

test("the same seed and inputs give the same hash, and another seed gives another", () => {
  fc.assert(
    fc.property(runs, (setup) => {
      const hash = playAtRandom(setup).hash();
      expect(playAtRandom(setup).hash()).toBe(hash);
      expect(playAtRandom({ ...setup, seed: setup.seed + 1 }).hash()).not.toBe(hash);
    }),
    { ...SETTINGS, numRuns: 8 },
  );
});
