import { expect } from "vitest";
import { burstDamage, dummy, endRound, hurt, lost, shoot, strikeDamage, upgrade } from "../plane.ts";

export const ATTRIBUTE_LINKS = {
  heavyKeel: [
    "max HP adds damage",
    (fight, { damage }) => {
      upgrade(fight, { maxHp: 3 });
      dummy(fight, 80);
      expect(fight.attack("strike").damage).toBeCloseTo(strikeDamage(fight) * (1 + (fight.hero.maxHp / 100) * damage));
    },
  ],
  slipstream: [
    "speed adds fire rate while moving",
    (fight, { shots }) => {
      const { hero, rules } = fight;
      fight.runBeats(1);
      expect(hero.shots).toBe(rules.hero.gun.shots);
      fight.held = { moveX: 1 };
      shoot(fight);
      expect(hero.shots).toBeCloseTo(rules.hero.gun.shots + (hero.speed / 100) * shots);
    },
  ],
  overflow: [
    "regeneration past full charges the next burst, up to a limit",
    (fight, { most }) => {
      const enemy = dummy(fight, 100);
      upgrade(fight, { regeneration: 10_000 });
      fight.runBeats(2);
      upgrade(fight, { regeneration: 0 });
      shoot(fight);
      expect(lost(enemy)).toBeCloseTo(burstDamage(fight) * (1 + most));
      shoot(fight);
      expect(lost(enemy)).toBeCloseTo(burstDamage(fight) * (2 + most));
    },
  ],
  triageRounds: [
    "every nth shot that hits heals",
    (fight, { heal }) => {
      fight.hero.hp = 100;
      dummy(fight, 100);
      shoot(fight);
      expect(fight.hero.hp).toBe(100);
      shoot(fight);
      expect(fight.hero.hp).toBe(100 + heal);
    },
    { abilities: { triageRounds: { hits: 3 } } },
  ],
  recoilDrive: [
    "a burst drives a running hero on, further with more damage",
    (fight, { thrust, most }) => {
      const { hero } = fight;
      const { x, tick } = hero;
      upgrade(fight, { damage: 2 });
      fight.held = { moveX: 1 };
      shoot(fight);
      expect(hero.x - x - ((hero.tick - tick) * hero.speed) / 60).toBeCloseTo(Math.min(most, thrust * hero.power));
    },
  ],
  trophyHunter: [
    "overkill adds max HP, capped per round",
    (fight) => {
      const killOne = () => {
        dummy(fight, 80, 0, { hp: 10 });
        fight.hero.chain = 0;
        fight.attack("strike");
        fight.runTicks(15);
        return fight.hero.maxHp - fight.rules.hero.hp;
      };
      expect([killOne(), killOne(), killOne()]).toEqual([25, 30, 30]);
      endRound(fight);
      expect(killOne()).toBe(55);
    },
    { abilities: { trophyHunter: { share: 0.5, perRound: 30 } } },
  ],
  blur: [
    "distance run builds a shield, which is lost before HP",
    (fight, { shield }) => {
      const { hero } = fight;
      fight.held = { moveX: 1 };
      fight.runBeats(2);
      expect(hero.shield).toBeCloseTo((hero.speed / 100) * shield);
      hurt(fight, hero.shield + 5);
      expect([hero.shield, hero.hp]).toEqual([expect.closeTo(0), expect.closeTo(hero.maxHp - 5)]);
    },
  ],
  secondPulse: [
    "regeneration adds fire rate at full health",
    (fight, { shots }) => {
      const { hero, rules } = fight;
      upgrade(fight, { regeneration: 2 });
      shoot(fight);
      expect(hero.shots).toBeCloseTo(rules.hero.gun.shots + 2 * rules.growth.perUpgrade.regeneration * shots);
      hurt(fight, hero.hp - 1);
      fight.runBeats(1);
      expect(hero.shots).toBe(rules.hero.gun.shots);
    },
  ],
  jettison: [
    "missing HP adds speed",
    (fight, { speed }) => {
      hurt(fight, 100);
      fight.runBeats(1);
      expect(fight.hero.speed).toBe(fight.rules.hero.speed + Math.round(speed));
    },
  ],
};
