import { expect } from "vitest";
import { chaser, dummy, endRound, hurt, lost } from "../plane.ts";

const STANDING_CHASERS = { enemies: { chaser: { speed: 1, reach: 0, hp: 10_000 } } };

export const SURVIVAL = {
  plating: [
    "stops a share of all damage",
    (fight, { share }) => expect(hurt(fight, 50).damage).toBeCloseTo(50 * (1 - share)),
  ],
  barrier: [
    "absorbs a hit and its interrupt, then recharges",
    (fight, { everyBeats }) => {
      expect(hurt(fight, 50)).toMatchObject({ damage: 0, interrupts: false });
      fight.runBeats(everyBeats - 1);
      expect(hurt(fight, 50).damage).toBe(50);
      fight.runBeats(1);
      expect(hurt(fight, 50).damage).toBe(0);
    },
  ],
  secondWind: [
    "saves its hero from falling once a round",
    (fight, { heal }) => {
      hurt(fight, 1e6);
      expect(fight.hero.hp).toBeCloseTo(fight.hero.maxHp * heal);
      endRound(fight);
      hurt(fight, 1e6);
      expect(fight.eventsOf("death")).toEqual([]);
      hurt(fight, 1e6);
      expect(fight.hero.hp).toBe(0);
    },
  ],
  safeHarbor: [
    "a held anchor heals",
    (fight, { heal }) => {
      fight.hero.hp = 100;
      fight.press("anchor", { beat: 12 });
      expect(fight.hero.hp).toBeCloseTo(100 + fight.hero.maxHp * heal);
    },
    { anchor: { everyBeats: 8 } },
  ],
  repulsor: [
    "a pulse hurts near enemies, and throws them back",
    (fight, { everyBeats, distance, radius }) => {
      const enemies = [chaser(fight, radius - 20), chaser(fight, radius + 40)];
      const [near, far] = enemies.map(({ x }) => x);
      fight.runBeats(everyBeats + 1.5);
      expect(enemies[0].x - near).toBeGreaterThan(distance - 15);
      expect(enemies[1].x).toBeLessThanOrEqual(far);
      expect(enemies.map(({ hp, maxHp }) => hp < maxHp)).toEqual([true, false]);
    },
    STANDING_CHASERS,
  ],
  steadfast: [
    "a hero who stands still is not interrupted, and takes less",
    (fight, { share }) => {
      expect(hurt(fight, 50)).toMatchObject({ damage: expect.closeTo(50 * (1 - share)), interrupts: false });
      fight.held = { moveX: 1 };
      fight.runBeats(1);
      expect(hurt(fight, 50)).toMatchObject({ damage: 50, interrupts: true });
    },
  ],
};

export const SPEED = {
  doubleDash: [
    "allows a second dash within the cooldown, but no third",
    (fight) => {
      for (let count = 0; count < 3; count++) fight.press("dash");
      expect(fight.eventsOf("act").map(({ act }) => act)).toEqual(["dash", "dash", "fizzle"]);
    },
    { hero: { dash: { cooldownBeats: 4 } } },
  ],
  longStride: [
    "speed builds in a straight run, and a sharp turn loses it",
    (fight, { speed, beats }) => {
      fight.held = { moveX: 1 };
      fight.runBeats(beats + 1);
      expect(fight.hero.speed).toBe(fight.rules.hero.speed + speed);
      fight.held = { moveX: -1 };
      fight.runTicks(15);
      expect(fight.hero.speed).toBeLessThan(fight.rules.hero.speed + speed / 2);
    },
  ],
  frostWake: [
    "enemies that a running hero passes are hurt and slowed",
    (fight, { slow, radius }) => {
      const enemy = chaser(fight, 40 - radius);
      fight.held = { moveX: 0.2 };
      fight.runBeats(1);
      fight.hero.x += 1000;
      fight.runBeats(1);
      expect(Math.abs(enemy.segment.toX - enemy.segment.x - 100 * (1 - slow))).toBeLessThanOrEqual(1);
      expect(enemy.hp).toBeLessThan(enemy.maxHp);
    },
    { enemies: { chaser: { speed: 200 } } },
  ],
  tailwind: [
    "a perfect reload gives a burst of speed",
    (fight, { speed, beats }) => {
      const { hero, rules } = fight;
      while (hero.ammo > 0) fight.press("shoot");
      fight.press("shoot", { beat: hero.reloadBeat });
      expect(hero.speed).toBe(rules.hero.speed + speed);
      fight.runBeats(beats);
      expect(hero.speed).toBe(rules.hero.speed);
    },
  ],
  updraft: [
    "jumps last longer, and the landing hurts and shoves",
    (fight, { airTime, damage, distance, radius }) => {
      const [target, enemy] = [dummy(fight, -50), chaser(fight, radius - 20)];
      const { x } = enemy;
      const { tick } = fight.world;
      fight.step({ jump: true });
      fight.runUntil(() => fight.hero.z === 0);
      expect(fight.world.tick - tick).toBe(Math.round(fight.rules.hero.jump.ms * airTime * 0.06));
      fight.runBeats(2);
      expect(lost(target)).toBeCloseTo(fight.rules.hero.attack * damage);
      expect(enemy.x - x).toBeGreaterThan(distance - 10);
    },
    STANDING_CHASERS,
  ],
};
