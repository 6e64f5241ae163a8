import { expect } from "vitest";
import { each, proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { burstDamage, dummy, lost, shoot } from "../../../tests/server/sim/plane.ts";

proveAbility("splitShot", "a burst sends a shot to each side", (fight, { share, turn }) => {
  const [x, y] = [400 * Math.cos(2 * Math.PI * turn), 400 * Math.sin(2 * Math.PI * turn)];
  const enemies = [dummy(fight, 390), dummy(fight, x, y), dummy(fight, x, -y)];
  shoot(fight);
  expect(enemies.map(lost)).toEqual(each([1, share, share].map((part) => part * burstDamage(fight))));
});
