import { expect } from "vitest";
import { fadeGaps, proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "bloodlust",
  "a stack per kill, one lost each second, 40 at most; each gives speed",
  (fight, { speed }) => {
    fight.kill(dummy(fight, 500));
    expect(fight.hero.counters?.bloodlust).toBe(1);
    for (let kill = 0; kill < 50; kill++) fight.kill(dummy(fight, 500));
    fight.runTicks(15);
    expect(fight.hero.speed).toBeCloseTo(fight.rules.hero.speed + 40 * speed);
    expect(fadeGaps(fight, "bloodlust")).toEqual([2, 2]);
  },
  { growth: { topSpeed: 5000 } },
);
