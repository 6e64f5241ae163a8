import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy, hurt, lost } from "../../../tests/server/sim/plane.ts";

proveAbility("thornArmor", "a share of damage taken radiates within a radius", (fight, { share, radius }) => {
  const enemies = [dummy(fight, radius - 2), dummy(fight, 0, 2 - radius), dummy(fight, radius + 2)];
  hurt(fight, 10);
  expect(enemies.map(lost)).toEqual([expect.closeTo(10 * share), expect.closeTo(10 * share), 0]);
});
