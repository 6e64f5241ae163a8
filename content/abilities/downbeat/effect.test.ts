import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy, strikeDamage } from "../../../tests/server/sim/plane.ts";

proveAbility("downbeat", "the bar's first beat hits harder", (fight, { damage }) => {
  dummy(fight, 80);
  expect(fight.attack("strike", { beat: 8 }).damage).toBeCloseTo(strikeDamage(fight) * (1 + damage));
  expect(fight.attack("strike", { beat: 13 }).damage).toBeCloseTo(strikeDamage(fight));
});
