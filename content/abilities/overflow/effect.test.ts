import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { burstDamage, dummy, lost, shoot, upgrade } from "../../../tests/server/sim/plane.ts";

proveAbility("overflow", "regeneration past full charges the next burst, up to a limit", (fight, { most }) => {
  const enemy = dummy(fight, 100);
  upgrade(fight, { regeneration: 10_000 });
  fight.runBeats(2);
  upgrade(fight, { regeneration: 0 });
  shoot(fight);
  expect(lost(enemy)).toBeCloseTo(burstDamage(fight) * (1 + most));
  shoot(fight);
  expect(lost(enemy)).toBeCloseTo(burstDamage(fight) * (2 + most));
});
