import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy, lost, shoot } from "../../../tests/server/sim/plane.ts";

proveAbility("lastRound", "the magazine's last burst explodes", (fight, { damage, radius }) => {
  const [, bystander] = [dummy(fight, 100), dummy(fight, 100, radius - 5)];
  shoot(fight);
  expect(lost(bystander)).toBe(0);
  fight.hero.ammo = fight.rules.hero.gun.shots;
  fight.hero.firedTick = fight.hero.tick;
  shoot(fight);
  expect(lost(bystander)).toBeCloseTo(fight.rules.hero.attack * damage);
});
