import { expect } from "vitest";
import { beatsOf } from "../fight.ts";
import { burstDamage, chaser, choose, damagesBy, dummy, endRound, lost, shoot, strikeDamage } from "../plane.ts";

export const RHYTHM = {
  downbeat: [
    "the bar's first beat hits harder",
    (fight, { damage }) => {
      dummy(fight, 80);
      expect(fight.attack("strike", { beat: 8 }).damage).toBeCloseTo(strikeDamage(fight) * (1 + damage));
      expect(fight.attack("strike", { beat: 13 }).damage).toBeCloseTo(strikeDamage(fight));
    },
  ],
  syncopation: [
    "half-beats count",
    (fight, { power }) => {
      dummy(fight, 80);
      expect(fight.attack("strike", { beat: 6.5 }).damage).toBeCloseTo(strikeDamage(fight) * power);
      fight.press("strike", { beat: 7 });
      expect(fight.eventsOf("judge").map(({ grade }) => grade)).toEqual(["perfect", "perfect"]);
    },
  ],
  metronome: [
    "Groove survives one Miss, which still restarts the chain; with no Groove to save it is not spent",
    (fight) => {
      const { hero } = fight;
      fight.press("anchor", { errorMs: 200 });
      fight.press("strike");
      fight.press("strike");
      fight.press("anchor", { errorMs: 200 });
      expect([hero.groove, hero.chain]).toEqual([2, 0]);
      fight.press("anchor", { errorMs: 200 });
      expect(hero.groove).toBe(0);
    },
  ],
  undertow: [
    "a flip hurts the newly weak",
    (fight, { share }) => {
      const enemies = ["past", "future"].map((born) => dummy(fight, 900, 0, { born, hp: 50 }));
      fight.next("phase");
      expect(enemies.map(lost)).toEqual([expect.closeTo(50 * share), 0]);
    },
    { anchor: { everyBeats: 8 } },
  ],
  stasis: [
    "a held anchor freezes near enemies",
    (fight, { beats, radius }) => {
      fight.press("anchor", { beat: 11 });
      const enemy = chaser(fight, radius - 10);
      fight.press("anchor", { beat: 12, errorMs: 20 });
      fight.runToBeat(13);
      const { x } = enemy;
      fight.runBeats(beats);
      expect(enemy.x).toBe(x);
      fight.runBeats(1);
      expect(enemy.x).toBeLessThan(x);
    },
    { anchor: { everyBeats: 8 }, enemies: { chaser: { speed: 40 } } },
  ],
  echo: [
    "a Perfect attack repeats later, and a Good one does not",
    (fight, { delayBeats, share }) => {
      dummy(fight, 80);
      fight.attack("strike", { beat: 6 });
      fight.attack("strike", { errorMs: 80 });
      shoot(fight);
      fight.runBeats(2 * delayBeats + 1);
      const repeated = [strikeDamage(fight), burstDamage(fight)];
      expect(damagesBy(fight, "echo")).toEqual(repeated.map((damage) => expect.closeTo(damage * share)));
      expect(beatsOf(fight.eventsOf("hit", { move: "echo" }))[0]).toBe(6 + delayBeats);
    },
  ],
};

export const ECONOMY = {
  interest: [
    "gold held at the end of a round earns more",
    (fight, { gold, share }) => {
      fight.hero.gold = 200;
      endRound(fight);
      expect(fight.hero.gold).toBe(200 + gold + Math.floor(200 * share) + fight.rules.survival.roundGold);
    },
  ],
  haggler: [
    "prices are lower",
    (fight, { discount }) => {
      endRound(fight);
      fight.hero.gold = 100;
      choose(fight, { type: "upgrade", attribute: "speed", level: 0 });
      expect(fight.hero.gold).toBe(100 - Math.round(100 * (1 - discount)));
    },
    { growth: { upgradePrice: 100 } },
  ],
  bounty: [
    "weak-phase kills pay more, in whole coins",
    (fight) => {
      const { killGold } = fight.rules.survival;
      for (let kill = 0; kill < 10; kill++) fight.kill(dummy(fight, 500, 0, { born: "past" }));
      expect(fight.hero.gold).toBe(10 * killGold);
      for (let kill = 0; kill < 10; kill++) fight.kill(dummy(fight, 500, 0, { born: "future" }));
      expect(fight.hero.gold).toBe(23 * killGold);
    },
    { abilities: { bounty: { share: 0.3 } } },
  ],
};
