import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy, strikeDamage } from "../../../tests/server/sim/plane.ts";

proveAbility("syncopation", "half-beats count", (fight, { power }) => {
  dummy(fight, 80);
  expect(fight.attack("strike", { beat: 6.5 }).damage).toBeCloseTo(strikeDamage(fight) * power);
  fight.press("strike", { beat: 7 });
  expect(fight.eventsOf("judge").map(({ grade }) => grade)).toEqual(["perfect", "perfect"]);
});
