import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { hurt } from "../../../tests/server/sim/plane.ts";

proveAbility("blur", "distance run builds a shield, which is lost before HP", (fight, { shield }) => {
  const { hero } = fight;
  fight.held = { moveX: 1 };
  fight.runBeats(2);
  expect(hero.shield).toBeCloseTo((hero.speed / 100) * shield);
  hurt(fight, hero.shield + 5);
  expect([hero.shield, hero.hp]).toEqual([expect.closeTo(0), expect.closeTo(hero.maxHp - 5)]);
});
