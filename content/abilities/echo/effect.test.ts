import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { beatsOf } from "../../../tests/server/sim/fight.ts";
import { burstDamage, damagesBy, dummy, shoot, strikeDamage } from "../../../tests/server/sim/plane.ts";

proveAbility("echo", "a Perfect attack repeats later, and a Good one does not", (fight, { delayBeats, share }) => {
  dummy(fight, 80);
  fight.attack("strike", { beat: 6 });
  fight.attack("strike", { errorMs: 80 });
  shoot(fight);
  fight.runBeats(2 * delayBeats + 1);
  const repeated = [strikeDamage(fight), burstDamage(fight)];
  expect(damagesBy(fight, "echo")).toEqual(repeated.map((damage) => expect.closeTo(damage * share)));
  expect(beatsOf(fight.eventsOf("hit", { move: "echo" }))[0]).toBe(6 + delayBeats);
});
