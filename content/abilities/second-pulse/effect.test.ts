import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { hurt, shoot, upgrade } from "../../../tests/server/sim/plane.ts";

proveAbility("secondPulse", "regeneration adds fire rate at full health", (fight, { shots }) => {
  const { hero, rules } = fight;
  upgrade(fight, { regeneration: 2 });
  shoot(fight);
  expect(hero.shots).toBeCloseTo(rules.hero.gun.shots + 2 * rules.growth.perUpgrade.regeneration * shots);
  hurt(fight, hero.hp - 1);
  fight.runBeats(1);
  expect(hero.shots).toBe(rules.hero.gun.shots);
});
