import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { hurt } from "../../../tests/server/sim/plane.ts";

proveAbility("jettison", "missing HP adds speed", (fight, { speed }) => {
  hurt(fight, 100);
  fight.runBeats(1);
  expect(fight.hero.speed).toBe(fight.rules.hero.speed + Math.round(speed));
});
