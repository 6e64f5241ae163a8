import { expect } from "vitest";
import { proveAbility, STANDING_CHASERS } from "../../../tests/content/abilities/prove-ability.ts";
import { chaser, dummy, lost } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "updraft",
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
);
