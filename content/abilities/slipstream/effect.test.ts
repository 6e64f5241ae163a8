import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { shoot } from "../../../tests/server/sim/plane.ts";

proveAbility("slipstream", "speed adds fire rate while moving", (fight, { shots }) => {
  const { hero, rules } = fight;
  fight.runBeats(1);
  expect(hero.shots).toBe(rules.hero.gun.shots);
  fight.held = { moveX: 1 };
  shoot(fight);
  expect(hero.shots).toBeCloseTo(rules.hero.gun.shots + (hero.speed / 100) * shots);
});
