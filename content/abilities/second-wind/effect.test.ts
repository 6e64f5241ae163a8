import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { endRound, hurt } from "../../../tests/server/sim/plane.ts";

proveAbility("secondWind", "saves its hero from falling once a round", (fight, { heal }) => {
  hurt(fight, 1e6);
  expect(fight.hero.hp).toBeCloseTo(fight.hero.maxHp * heal);
  endRound(fight);
  hurt(fight, 1e6);
  expect(fight.eventsOf("death")).toEqual([]);
  hurt(fight, 1e6);
  expect(fight.hero.hp).toBe(0);
});
