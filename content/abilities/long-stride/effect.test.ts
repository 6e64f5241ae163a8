import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";

proveAbility("longStride", "speed builds in a straight run, and a sharp turn loses it", (fight, { speed, beats }) => {
  fight.held = { moveX: 1 };
  fight.runBeats(beats + 1);
  expect(fight.hero.speed).toBe(fight.rules.hero.speed + speed);
  fight.held = { moveX: -1 };
  fight.runTicks(15);
  expect(fight.hero.speed).toBeLessThan(fight.rules.hero.speed + speed / 2);
});
