import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { chaser } from "../../../tests/server/sim/plane.ts";

proveAbility(
  "stasis",
  "a held anchor freezes near enemies",
  (fight, { beats, radius }) => {
    fight.press("anchor", { beat: 11 });
    const enemy = chaser(fight, radius - 10);
    fight.press("anchor", { beat: 12, errorMs: 20 });
    fight.runToBeat(13);
    const { x } = enemy;
    fight.runBeats(beats);
    expect(enemy.x).toBe(x);
    fight.runBeats(1);
    expect(enemy.x).toBeLessThan(x);
  },
  { anchor: { everyBeats: 8 }, enemies: { chaser: { speed: 40 } } },
);
