import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { hurt } from "../../../tests/server/sim/plane.ts";

proveAbility("barrier", "absorbs a hit and its interrupt, then recharges", (fight, { everyBeats }) => {
  expect(hurt(fight, 50)).toMatchObject({ damage: 0, interrupts: false });
  fight.runBeats(everyBeats - 1);
  expect(hurt(fight, 50).damage).toBe(50);
  fight.runBeats(1);
  expect(hurt(fight, 50).damage).toBe(0);
});
