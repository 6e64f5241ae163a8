import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy, endRound } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "trophyHunter",
  "overkill adds max HP, capped per round",
  (fight) => {
    const killOne = () => {
      dummy(fight, 80, 0, { hp: 10 });
      fight.hero.chain = 0;
      fight.attack("strike");
      fight.runTicks(15);
      return fight.hero.maxHp - fight.rules.hero.hp;
    };
    expect([killOne(), killOne(), killOne()]).toEqual([25, 30, 30]);
    endRound(fight);
    expect(killOne()).toBe(55);
  },
  { abilities: { trophyHunter: { share: 0.5, perRound: 30 } } },
);
