import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { chaser } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "frostWake",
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
);
