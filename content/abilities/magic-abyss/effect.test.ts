import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { beatsOf, gapsOf } from "../../../tests/server/sim/fight.ts";
import { dummy, lost, runThrough, square } from "../../../tests/server/sim/plane.ts";

proveAbility("magicAbyss", "a closed loop becomes a field for 3 s that damages enemies inside each second", (fight) => {
  const [inside, outside] = [dummy(fight, 100, 100), dummy(fight, 100, -30)];
  runThrough(fight, square(200));
  expect(fight.world.fields.map((field) => field.endTick - field.startTick)).toEqual([180]);
  fight.runBeats(10);
  const pulses = fight.eventsOf("hit", { move: "magicAbyss", target: inside.id });
  expect(gapsOf(beatsOf(pulses))).toEqual([expect.closeTo(2), expect.closeTo(2)]);
  expect([lost(outside), fight.world.fields]).toEqual([0, []]);
});
