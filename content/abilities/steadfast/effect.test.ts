import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { hurt } from "../../../tests/server/sim/plane.ts";

proveAbility("steadfast", "a hero who stands still is not interrupted, and takes less", (fight, { share }) => {
  expect(hurt(fight, 50)).toMatchObject({ damage: expect.closeTo(50 * (1 - share)), interrupts: false });
  fight.held = { moveX: 1 };
  fight.runBeats(1);
  expect(hurt(fight, 50)).toMatchObject({ damage: 50, interrupts: true });
});
