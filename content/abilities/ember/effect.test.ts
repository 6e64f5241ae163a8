import { expect } from "vitest";
import { each, proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { damagesBy, dummy } from "../../../tests/server/sim/plane.ts";

proveAbility("ember", "what is hit burns on each beat for a while", (fight, { beats, damage }) => {
  dummy(fight, 80);
  fight.attack("strike", { errorMs: 20 });
  fight.runBeats(beats + 4);
  expect(damagesBy(fight, "ember")).toEqual(each(Array(beats).fill(fight.rules.hero.attack * damage)));
});
