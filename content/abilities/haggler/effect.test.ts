import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { choose, endRound } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "haggler",
  "prices are lower",
  (fight, { discount }) => {
    endRound(fight);
    fight.hero.gold = 100;
    choose(fight, { type: "upgrade", attribute: "speed", level: 0 });
    expect(fight.hero.gold).toBe(100 - Math.round(100 * (1 - discount)));
  },
  { growth: { upgradePrice: 100 } },
);
