import { expect } from "vitest";
import { each, proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { burstDamage, dummy, lost, shoot } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "pierce",
  "a shot passes through so many enemies, and hits each once",
  (fight) => {
    const row = [100, 200, 300].map((distance) => dummy(fight, distance));
    shoot(fight);
    expect(row.map(lost)).toEqual(each([burstDamage(fight), burstDamage(fight), 0]));
  },
  { abilities: { pierce: { enemies: 1 } } },
);
