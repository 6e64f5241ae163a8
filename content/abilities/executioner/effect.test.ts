import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy, strikeDamage } from "../../../tests/server/sim/plane.ts";

proveAbility("executioner", "a hit kills what it leaves under a share of its health", (fight, { below }) => {
  const [doomed, spared] = [dummy(fight, 80), dummy(fight, 80, 30)];
  doomed.hp = doomed.maxHp * below + strikeDamage(fight) - 1;
  spared.hp = doomed.hp + 2;
  fight.attack("strike");
  expect(fight.world.enemies.map(({ id }) => id)).toEqual([spared.id]);
});
