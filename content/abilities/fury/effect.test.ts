import { expect } from "vitest";
import { fadeGaps, proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { hurt } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "fury",
  "a stack per set amount of damage taken, one lost every 2 s, 20 at most; each gives speed",
  (fight, { perStack, speed }) => {
    fight.protect();
    hurt(fight, perStack * 1.5);
    expect(fight.hero.counters?.fury).toBe(1);
    hurt(fight, perStack * 0.5);
    expect(fight.hero.counters.fury).toBe(2);
    hurt(fight, perStack * 30);
    fight.runTicks(15);
    expect(fight.hero.speed).toBeCloseTo(fight.rules.hero.speed + 20 * speed);
    expect(fadeGaps(fight, "fury")).toEqual([4, 4]);
  },
  { growth: { topSpeed: 5000 } },
);
