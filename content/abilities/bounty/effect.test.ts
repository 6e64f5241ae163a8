import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "bounty",
  "weak-phase kills pay more, in whole coins",
  (fight) => {
    const { killGold } = fight.rules.survival;
    for (let kill = 0; kill < 10; kill++) fight.kill(dummy(fight, 500, 0, { born: "past" }));
    expect(fight.hero.gold).toBe(10 * killGold);
    for (let kill = 0; kill < 10; kill++) fight.kill(dummy(fight, 500, 0, { born: "future" }));
    expect(fight.hero.gold).toBe(23 * killGold);
  },
  { abilities: { bounty: { share: 0.3 } } },
);
