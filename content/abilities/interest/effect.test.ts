import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { endRound } from "../../../tests/server/sim/plane.ts";

proveAbility("interest", "gold held at the end of a round earns more", (fight, { gold, share }) => {
  fight.hero.gold = 200;
  endRound(fight);
  expect(fight.hero.gold).toBe(200 + gold + Math.floor(200 * share) + fight.rules.survival.roundGold);
});
