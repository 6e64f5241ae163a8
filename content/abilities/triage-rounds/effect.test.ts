import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy, shoot } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "triageRounds",
  "every nth shot that hits heals",
  (fight, { heal }) => {
    fight.hero.hp = 100;
    dummy(fight, 100);
    shoot(fight);
    expect(fight.hero.hp).toBe(100);
    shoot(fight);
    expect(fight.hero.hp).toBe(100 + heal);
  },
  { abilities: { triageRounds: { hits: 3 } } },
);
