import { expect, test } from "vitest";
import { arena, beatsOf, gapsOf, level } from "./fight.ts";

test("a run starts in the Past", () => {
  expect(level().eventsOf("phase")).toMatchObject([{ t: 0, phase: "past" }]);
});

test("an anchor falls due every 8 beats, and is announced ahead", () => {
  const fight = arena({ anchors: true });
  fight.runBeats(32);
  const anchors = fight.eventsOf("anchor", { cause: "periodic" });

  expect(gapsOf(anchors.map((anchor) => anchor.due))).toEqual([4000, 4000, 4000]);
  expect(anchors.map((anchor) => anchor.due - anchor.t)).toEqual([2000, 2000, 2000, 2000]);
});

test("a lost anchor flips the phase, on the next beat", () => {
  const fight = arena({ anchors: true });
  const { due } = fight.next("anchor");

  expect(fight.next("phase")).toMatchObject({ phase: "future", t: due + 500 });
  expect(fight.next("phase")).toMatchObject({ phase: "past" });
});

test("an on-beat press by any living hero holds the anchor, and gains that hero 2 energy", () => {
  const fight = arena({ anchors: true, party: 2 });
  fight.press("anchor", { beat: fight.next("anchor").due / 500, errorMs: 110, seats: [1] });
  fight.runBeats(4);

  expect(fight.world.phase).toBe("past");
  expect(fight.world.heroes.map((hero) => hero.energy)).toEqual([0, 2]);
});

test.each([
  ["off the beat", { late: 0, errorMs: 130, hp: 300 }],
  ["on the beat before", { late: -1, errorMs: 0, hp: 300 }],
  ["by a hero who is down", { late: 0, errorMs: 0, hp: 0 }],
])("a press %s holds nothing", (_, { late, errorMs, hp }) => {
  const fight = arena({ anchors: true, party: 2 });
  const dueBeat = fight.next("anchor").due / 500;
  Object.assign(fight.hero, { hp, x: 1200 });
  fight.press("anchor", { beat: dueBeat + late, errorMs });
  fight.runToBeat(dueBeat + 1);

  expect(beatsOf(fight.eventsOf("phase", { phase: "future" }))).toEqual([dueBeat + 1]);
});
