import { expect } from "vitest";
import { each, proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { burstDamage, dummy, lost, shoot } from "../../../tests/server/sim/plane.ts";

proveAbility("ricochet", "a burst rebounds once, to the nearest other enemy", (fight, { share }) => {
  const enemies = [dummy(fight, 100), dummy(fight, 100, 120), dummy(fight, 100, 240)];
  shoot(fight);
  expect(enemies.map(lost)).toEqual(each([burstDamage(fight), burstDamage(fight) * share, 0]));
});
