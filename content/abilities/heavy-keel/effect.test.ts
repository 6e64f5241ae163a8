import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy, strikeDamage, upgrade } from "../../../tests/server/sim/plane.ts";

proveAbility("heavyKeel", "max HP adds damage", (fight, { damage }) => {
  upgrade(fight, { maxHp: 3 });
  dummy(fight, 80);
  expect(fight.attack("strike").damage).toBeCloseTo(strikeDamage(fight) * (1 + (fight.hero.maxHp / 100) * damage));
});
