import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";

proveAbility(
  "metronome",
  "Groove survives one Miss, which still restarts the chain; with no Groove to save it is not spent",
  (fight) => {
    const { hero } = fight;
    fight.press("anchor", { errorMs: 200 });
    fight.press("strike");
    fight.press("strike");
    fight.press("anchor", { errorMs: 200 });
    expect([hero.groove, hero.chain]).toEqual([2, 0]);
    fight.press("anchor", { errorMs: 200 });
    expect(hero.groove).toBe(0);
  },
);
