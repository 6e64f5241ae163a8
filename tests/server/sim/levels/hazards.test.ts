import { expect, test } from "vitest";
import { observe } from "../../../../server/bots/observation/observe.ts";
import { levelWith } from "../../levels/levels.ts";
import { beatsOf, level } from "../fight.ts";
import { course } from "./course.ts";

const wait = (goal, count) => ({ goal, until: { type: "beats", count } });
/** The hero starts at (400, 350), on this press's bed. */
const PRESS = { attack: "press", left: 300, right: 900, top: 250, bottom: 450, cycleBeats: 4 };
const yard = (hazard, rest = {}) =>
  levelWith({ hazards: [{ ...PRESS, ...hazard }], stages: [wait("wait", 99)], ...rest });

function blowsIn(mode, beats, prepare) {
  const fight = level({ mode, tuning: { attacks: { press: { knockback: 0 } } } });
  fight.protect();
  prepare?.(fight);
  fight.runToBeat(beats);
  return beatsOf(fight.eventsOf("hit", { target: 1 })).map(Math.floor);
}

test("a hazard strikes on the given beats of its cycle", () => {
  expect(blowsIn(yard({ cycleBeats: 8, strikes: [0, 3] }), 22)).toEqual([8, 11, 16, 19]);
});

test("it is marked for its attack's wind-up, and throws a hero the way that the level says", () => {
  const fight = level({ mode: yard({ toward: "left" }) });
  fight.runToBeat(6);
  const [{ startTick, landTick }] = fight.world.hitboxes;
  expect([startTick, landTick]).toEqual([6, 8].map((beat) => fight.tempo.tickOf(beat)));

  expect(fight.nextHitOn(fight.hero)).toMatchObject({ damage: fight.rules.attacks.press.damage, interrupts: true });
  fight.runBeats(1);
  expect(fight.hero.x).toBeCloseTo(400 - fight.rules.attacks.press.knockback);
});

test("a dash on its beat evades it", () => {
  const fight = level({ mode: yard({}) });
  fight.press("dash", { beat: 8, moveX: 1 });
  fight.runBeats(1);

  expect([fight.eventsOf("dodge").length, fight.eventsOf("hit").length]).toEqual([1, 0]);
});

test("one with an era runs only in that era", () => {
  const mode = yard({ era: "future" });

  expect(blowsIn(mode, 10)).toEqual([]);
  expect(blowsIn(mode, 10, (fight) => fight.flipPhase())).toEqual([8]);
});

test("one with stages runs from the first to the end of the last", () => {
  const stages = [wait("a", 5), wait("b", 4), wait("c", 4), wait("d", 99)];

  expect(blowsIn(yard({ from: "b", until: "c" }, { stages }), 30)).toEqual([12, 16]);
});

test("one that is far from every hero raises no hitbox", () => {
  const terrain = { left: 0, right: 3000, top: 0, bottom: 700 };
  const fight = level({ mode: yard({ left: 2500, right: 2700 }, { terrain }) });
  fight.runToBeat(7);
  expect(fight.world.hitboxes).toEqual([]);

  fight.hero.x = 2000;
  fight.runToBeat(11);
  expect(fight.world.hitboxes).toHaveLength(1);
});

test("in a side view it strikes its own floor, and spares the one below", () => {
  const hazards = [{ attack: "press", left: 0, right: 400, z: 300, cycleBeats: 4 }];
  const platforms = [{ left: 0, right: 400, z: 300 }];
  const at = (z) => blowsIn(course({ platforms }, undefined, { hazards, entrance: { x: 100, z } }), 10);

  expect([at(300), at(0)]).toEqual([[8], []]);
});

test.each([
  [true, "won"],
  [false, undefined],
])("with hurtsEnemies %s, a stage whose only enemy stands under it ends as %s", (hurtsEnemies, outcome) => {
  const stages = [
    { goal: "a", actions: [{ do: "spawn", enemy: "turret", x: 800 }], until: { type: "kills", count: 1 } },
  ];
  const fight = level({ mode: yard({ left: 700, hurtsEnemies }, { stages }) });
  fight.protect();
  fight.runToBeat(20);

  expect(fight.world.outcome).toBe(outcome);
});

test("a user's bot is told of a running hazard and of its next strike", () => {
  const mode = yard({});
  const fight = level({ mode });
  fight.runToBeat(5);
  const { rules, tempo, world, hero } = fight;

  expect(observe(world, hero, world.tick, { rules, tempo, level: mode }).hazards).toEqual([
    { move: "press", left: 300, right: 900, top: 250, bottom: 450, z: 0, inMs: 1500 },
  ]);
});

test.each([
  [{ attack: "rain" }, /hazards\[1\].attack is "rain", which is no hazard's attack/],
  [{ strikes: [4] }, /strikes must be beats of the cycle, from 0 to 3/],
  [{ cycleBeats: 1 }, /cycleBeats is 1, but must be 2 or more/],
  [{ right: 290 }, /must have left at least 20 px before right/],
  [{ from: "wiat" }, /no stage's goal. Did you mean "wait"/],
  [{ needs: "boiler" }, /"boiler", which is no breakable/],
])("a hazard with %j is refused", (hazard, message) => {
  expect(() => yard(hazard)).toThrow(message);
});
