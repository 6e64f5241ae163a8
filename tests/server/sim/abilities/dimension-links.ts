import { expect } from "vitest";
import { beatsOf, gapsOf } from "../fight.ts";
import { dummy, hurt, lost, runThrough, square } from "../plane.ts";

/** The beats between the losses of the next few stacks. */
function fadeGaps(fight, ability) {
  const beats = [1, 2, 3].map(() => {
    const stacks = fight.hero.counters[ability];
    fight.runUntil(() => fight.hero.counters[ability] === stacks - 1);
    return fight.beat;
  });
  return gapsOf(beats);
}

export const DIMENSION_LINKS = {
  lifesteal: [
    "heals a share of the HP that enemies actually lose",
    (fight, { share }) => {
      fight.hero.hp = 100;
      dummy(fight, 80, 0, { hp: 20 });
      expect(fight.attack("strike").damage).toBeGreaterThan(20);
      expect(fight.hero.hp).toBeCloseTo(100 + 20 * share, 5);
    },
  ],
  thornArmor: [
    "a share of damage taken radiates within a radius",
    (fight, { share, radius }) => {
      const enemies = [dummy(fight, radius - 2), dummy(fight, 0, 2 - radius), dummy(fight, radius + 2)];
      hurt(fight, 10);
      expect(enemies.map(lost)).toEqual([expect.closeTo(10 * share), expect.closeTo(10 * share), 0]);
    },
  ],
  bloodlust: [
    "a stack per kill, one lost each second, 40 at most; each gives speed",
    (fight, { speed }) => {
      fight.kill(dummy(fight, 500));
      expect(fight.hero.counters?.bloodlust).toBe(1);
      for (let kill = 0; kill < 50; kill++) fight.kill(dummy(fight, 500));
      fight.runTicks(15);
      expect(fight.hero.speed).toBeCloseTo(fight.rules.hero.speed + 40 * speed);
      expect(fadeGaps(fight, "bloodlust")).toEqual([2, 2]);
    },
    { growth: { topSpeed: 5000 } },
  ],
  magicAbyss: [
    "a closed loop becomes a field for 3 s that damages enemies inside each second",
    (fight) => {
      const [inside, outside] = [dummy(fight, 100, 100), dummy(fight, 100, -30)];
      runThrough(fight, square(200));
      expect(fight.world.fields.map((field) => field.endTick - field.startTick)).toEqual([180]);
      fight.runBeats(10);
      const pulses = fight.eventsOf("hit", { move: "magicAbyss", target: inside.id });
      expect(gapsOf(beatsOf(pulses))).toEqual([expect.closeTo(2), expect.closeTo(2)]);
      expect([lost(outside), fight.world.fields]).toEqual([0, []]);
    },
  ],
  fury: [
    "a stack per set amount of damage taken, one lost every 2 s, 20 at most; each gives speed",
    (fight, { perStack, speed }) => {
      fight.protect();
      hurt(fight, perStack * 1.5);
      expect(fight.hero.counters?.fury).toBe(1);
      hurt(fight, perStack * 0.5);
      expect(fight.hero.counters.fury).toBe(2);
      hurt(fight, perStack * 30);
      fight.runTicks(15);
      expect(fight.hero.speed).toBeCloseTo(fight.rules.hero.speed + 20 * speed);
      expect(fadeGaps(fight, "fury")).toEqual([4, 4]);
    },
    { growth: { topSpeed: 5000 } },
  ],
  bloodBlossoms: [
    "healing flowers keep appearing on the map, each for 3 s",
    (fight, { everyBeats, heal }) => {
      const { hero, world } = fight;
      const seen = new Set();
      fight.eachTick = () => world.pickups.forEach((flower) => seen.add(flower));
      fight.runBeats(3 * everyBeats);
      expect([...seen].map((flower) => flower.endTick - flower.startTick)).toEqual([180, 180, 180]);
      const { x, y } = [...seen].at(-1);
      Object.assign(hero, { hp: 100, x, y });
      world.pickups = world.pickups.slice(-1);
      fight.runTicks(2);
      expect([hero.hp, world.pickups]).toEqual([expect.closeTo(100 + heal * hero.maxHp), []]);
    },
  ],
};
