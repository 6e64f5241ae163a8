import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { dummy, lost } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "undertow",
  "a flip hurts the newly weak",
  (fight, { share }) => {
    const enemies = ["past", "future"].map((born) => dummy(fight, 900, 0, { born, hp: 50 }));
    fight.next("phase");
    expect(enemies.map(lost)).toEqual([expect.closeTo(50 * share), 0]);
  },
  { anchor: { everyBeats: 8 } },
);
