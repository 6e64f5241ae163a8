import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { damagesBy, dummy, lost } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "orbitals",
  "blades cut what stands on their circle, once a beat at most",
  (fight, { distance, radius, damage, turnBeats }) => {
    const [, beyond] = [dummy(fight, distance), dummy(fight, distance + radius + 5)];
    fight.runBeats(turnBeats);
    const cuts = damagesBy(fight, "orbitals");
    expect(cuts[0]).toBeCloseTo(fight.rules.hero.attack * damage);
    expect(cuts.length).toBeLessThanOrEqual(turnBeats + 1);
    expect(lost(beyond)).toBe(0);
  },
);
