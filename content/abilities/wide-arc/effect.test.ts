import { expect } from "vitest";
import { each, proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy, lost, strikeDamage } from "../../../tests/server/sim/plane.ts";

proveAbility("wideArc", "strikes hit all round, further and harder", (fight, { reach, damage }) => {
  const far = fight.rules.hero.strike.reach * reach;
  const enemies = [dummy(fight, far - 2), dummy(fight, 2 - far), dummy(fight, 0, far + 2)];
  fight.attack("strike");
  expect(enemies.map(lost)).toEqual(each([1, 1, 0].map((hit) => hit * strikeDamage(fight) * (1 + damage))));
});
