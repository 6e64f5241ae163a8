import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy } from "../../../tests/server/sim/plane.ts";

proveAbility("lifesteal", "heals a share of the HP that enemies actually lose", (fight, { share }) => {
  fight.hero.hp = 100;
  dummy(fight, 80, 0, { hp: 20 });
  expect(fight.attack("strike").damage).toBeGreaterThan(20);
  expect(fight.hero.hp).toBeCloseTo(100 + 20 * share, 5);
});
