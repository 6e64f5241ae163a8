import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { shoot, upgrade } from "../../../tests/server/sim/plane.ts";

proveAbility("recoilDrive", "a burst drives a running hero on, further with more damage", (fight, { thrust, most }) => {
  const { hero } = fight;
  const { x, tick } = hero;
  upgrade(fight, { damage: 2 });
  fight.held = { moveX: 1 };
  shoot(fight);
  expect(hero.x - x - ((hero.tick - tick) * hero.speed) / 60).toBeCloseTo(Math.min(most, thrust * hero.power));
});
