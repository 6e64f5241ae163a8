import { expect } from "vitest";
import { each, proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy, lost } from "../../../tests/server/sim/plane.ts";

proveAbility("chainSpark", "a hit leaps on to so many enemies", (fight, { leaps, damage, radius }) => {
  dummy(fight, 120);
  const rest = Array.from({ length: leaps + 1 }, (_, index) => dummy(fight, 120 + (index + 1) * (radius - 5)));
  fight.attack("strike");
  expect(rest.map(lost)).toEqual(each([...Array(leaps).fill(fight.rules.hero.attack * damage), 0]));
});
