import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";

proveAbility(
  "safeHarbor",
  "a held anchor heals",
  (fight, { heal }) => {
    fight.hero.hp = 100;
    fight.press("anchor", { beat: 12 });
    expect(fight.hero.hp).toBeCloseTo(100 + fight.hero.maxHp * heal);
  },
  { anchor: { everyBeats: 8 } },
);
