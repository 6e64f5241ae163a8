import { expect } from "vitest";
import { proveAbility, STANDING_CHASERS } from "../../../tests/content/abilities/prove-ability.ts";
import { chaser } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "repulsor",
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
);
