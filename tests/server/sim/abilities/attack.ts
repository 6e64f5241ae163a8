import { expect } from "vitest";
import { burstDamage, damagesBy, dummy, lost, shoot, strikeDamage } from "../plane.ts";

const each = (values) => values.map((value) => expect.closeTo(value));

export const ATTACK = {
  pierce: [
    "a shot passes through so many enemies, and hits each once",
    (fight) => {
      const row = [100, 200, 300].map((distance) => dummy(fight, distance));
      shoot(fight);
      expect(row.map(lost)).toEqual(each([burstDamage(fight), burstDamage(fight), 0]));
    },
    { abilities: { pierce: { enemies: 1 } } },
  ],
  ricochet: [
    "a burst rebounds once, to the nearest other enemy",
    (fight, { share }) => {
      const enemies = [dummy(fight, 100), dummy(fight, 100, 120), dummy(fight, 100, 240)];
      shoot(fight);
      expect(enemies.map(lost)).toEqual(each([burstDamage(fight), burstDamage(fight) * share, 0]));
    },
  ],
  splitShot: [
    "a burst sends a shot to each side",
    (fight, { share, turn }) => {
      const [x, y] = [400 * Math.cos(2 * Math.PI * turn), 400 * Math.sin(2 * Math.PI * turn)];
      const enemies = [dummy(fight, 390), dummy(fight, x, y), dummy(fight, x, -y)];
      shoot(fight);
      expect(enemies.map(lost)).toEqual(each([1, share, share].map((part) => part * burstDamage(fight))));
    },
  ],
  orbitals: [
    "blades cut what stands on their circle, once a beat at most",
    (fight, { distance, radius, damage, turnBeats }) => {
      const [, beyond] = [dummy(fight, distance), dummy(fight, distance + radius + 5)];
      fight.runBeats(turnBeats);
      const cuts = damagesBy(fight, "orbitals");
      expect(cuts[0]).toBeCloseTo(fight.rules.hero.attack * damage);
      expect(cuts.length).toBeLessThanOrEqual(turnBeats + 1);
      expect(lost(beyond)).toBe(0);
    },
  ],
  chainSpark: [
    "a hit leaps on to so many enemies",
    (fight, { leaps, damage, radius }) => {
      dummy(fight, 120);
      const rest = Array.from({ length: leaps + 1 }, (_, index) => dummy(fight, 120 + (index + 1) * (radius - 5)));
      fight.attack("strike");
      expect(rest.map(lost)).toEqual(each([...Array(leaps).fill(fight.rules.hero.attack * damage), 0]));
    },
  ],
  ember: [
    "what is hit burns on each beat for a while",
    (fight, { beats, damage }) => {
      dummy(fight, 80);
      fight.attack("strike", { errorMs: 20 });
      fight.runBeats(beats + 4);
      expect(damagesBy(fight, "ember")).toEqual(each(Array(beats).fill(fight.rules.hero.attack * damage)));
    },
  ],
  lastRound: [
    "the magazine's last burst explodes",
    (fight, { damage, radius }) => {
      const [, bystander] = [dummy(fight, 100), dummy(fight, 100, radius - 5)];
      shoot(fight);
      expect(lost(bystander)).toBe(0);
      fight.hero.ammo = fight.rules.hero.gun.shots;
      fight.hero.firedTick = fight.hero.tick;
      shoot(fight);
      expect(lost(bystander)).toBeCloseTo(fight.rules.hero.attack * damage);
    },
  ],
  executioner: [
    "a hit kills what it leaves under a share of its health",
    (fight, { below }) => {
      const [doomed, spared] = [dummy(fight, 80), dummy(fight, 80, 30)];
      doomed.hp = doomed.maxHp * below + strikeDamage(fight) - 1;
      spared.hp = doomed.hp + 2;
      fight.attack("strike");
      expect(fight.world.enemies.map(({ id }) => id)).toEqual([spared.id]);
    },
  ],
  wideArc: [
    "strikes hit all round, further and harder",
    (fight, { reach, damage }) => {
      const far = fight.rules.hero.strike.reach * reach;
      const enemies = [dummy(fight, far - 2), dummy(fight, 2 - far), dummy(fight, 0, far + 2)];
      fight.attack("strike");
      expect(enemies.map(lost)).toEqual(each([1, 1, 0].map((hit) => hit * strikeDamage(fight) * (1 + damage))));
    },
  ],
};
