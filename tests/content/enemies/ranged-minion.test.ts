import { expect, test } from "vitest";
import { arena, beatsOf } from "../../server/sim/fight.ts";

const statesOf = (fight) => fight.eventsOf("state").map((event) => event.state);
const NEVER_RETREATS = { enemies: { ranged: { retreat: { crowdRange: 0 } } } };

function facing(distance, setup = {}) {
  const fight = arena(setup);
  const minion = fight.spawn("ranged", { distance });
  minion.minHp = 1;
  fight.protect();
  return { fight, minion };
}

/** From the next tick on which it moves, until it stands still again. */
function nextMove(fight, minion) {
  const from = minion.x;
  fight.runUntil(() => minion.x !== from);
  let [ticks, peak, last] = [0, 0, from];
  for (; minion.x !== last; ticks++) {
    last = minion.x;
    peak = Math.max(peak, minion.z);
    fight.step();
  }
  return { distance: minion.x - from, speed: (Math.abs(minion.x - from) * 60) / ticks, peak };
}

test("its states run Entry → Hold ⇄ Retreat", () => {
  const fight = arena();
  const minion = fight.spawn("ranged", { distance: 500, post: 0 });
  fight.next("state", { state: "hold" });
  fight.hero.x = minion.x - 150;
  fight.next("state", { state: "hold" });

  expect(statesOf(fight)).toEqual(["entry", "hold", "retreat", "hold"]);
});

test("a hero at its stop distance of 340 ends the entry walk", () => {
  const fight = arena();
  const minion = fight.spawn("ranged", { distance: 600, post: 0 });
  fight.next("state", { state: "hold" });

  expect(minion.x - 2047).toBeLessThanOrEqual(340);
  expect(minion.x - 2047).toBeGreaterThan(337);
});

test("it never patrols or advances after its entry", () => {
  const { fight, minion } = facing(500);
  fight.runBeats(16);

  expect(minion.x).toBe(2547);
});

test.each([
  [540, 1],
  [541, -1],
])("it does nothing while no hero is in its alert range of 540: at %i it faces %i", (distance, faceX) => {
  const { fight, minion } = facing(0);
  fight.hero.x = minion.x + distance;
  fight.runBeats(4);

  expect(minion).toMatchObject({ faceX, act: "none", x: 2047 });
});

test.each([
  [450, true],
  [451, false],
])("its attack range is 450: at %i, firing is %s", (distance, fires) => {
  const { fight } = facing(distance);
  fight.runBeats(4);

  expect(fight.eventsOf("attack").length > 0).toBe(fires);
});

test("it never fires from off screen, even within its range", () => {
  const { fight } = facing(400, { tuning: { camera: { zoom: 1.5 } } });
  fight.runBeats(8);

  expect(fight.eventsOf("attack")).toEqual([]);
});

test("it holds its shot if the hero has left the screen during the wind-up", () => {
  const { fight, minion } = facing(440);
  fight.runUntil(() => minion.act === "bolt");
  fight.hero.x -= 30;
  fight.runBeats(4);

  expect(fight.eventsOf("attack")).toEqual([]);
});

test("it retreats 220 px at 1.7× speed when a hero stays within 220 for 1.1 s", () => {
  const { fight, minion } = facing(220);
  const { distance, speed } = nextMove(fight, minion);

  expect(beatsOf(fight.eventsOf("state", { state: "retreat" }))).toEqual([4 + 3]);
  expect(distance).toBeCloseTo(220);
  expect(speed / 140).toBeCloseTo(1.7, 1);
});

test.each([
  ["at 221", 221, 240],
  ["within 220 for only 1 s", 200, 60],
])("a hero %s starts no retreat", (_, distance, ticks) => {
  const { fight } = facing(distance);
  fight.runTicks(ticks);
  fight.hero.x -= 100;
  fight.runBeats(4);

  expect(statesOf(fight)).toEqual(["hold"]);
});

test("a retreat has a 3 s cooldown", () => {
  const { fight, minion } = facing(100, { x: 1200 });
  fight.protect(() => minion.x - 100);
  const [first, second] = [fight.next("state", { state: "retreat" }), fight.next("state", { state: "retreat" })];

  expect(second.t - first.t).toBe(3000);
});

test.each([
  ["2 hits in 1.5 s with a hero still near start a retreat", 3, 100, true],
  ["2 hits in 2 s do not", 4, 100, false],
  ["2 hits do not once the hero has left", 1, 300, false],
])("%s", (_, beatsApart, distanceAfter, retreats) => {
  const { fight, minion } = facing(100, { tuning: { enemies: { ranged: { retreat: { crowdMs: 60_000 } } } } });
  fight.press("strike", { beat: 5 });
  fight.press("strike", { beat: 5 + beatsApart });
  fight.hero.x = minion.x - distanceAfter;
  fight.runBeats(1);

  expect(minion.state === "retreat").toBe(retreats);
});

test("with its back to a wall it jumps past the hero instead", () => {
  const { fight, minion } = facing(100, { x: 2780 });
  const { peak } = nextMove(fight, minion);

  expect(minion.x).toBeLessThan(fight.hero.x - 100);
  expect(peak).toBeGreaterThan(fight.rules.hero.height);
});

test("a retreat never crosses the arena bounds", () => {
  const { fight, minion } = facing(-100, { x: 1370 });
  nextMove(fight, minion);

  expect(minion.x).toBeCloseTo(1120);
});

test("4 hits, each within 2 s of the last, make it blink invulnerable for 0.4 s and leap clear at 3.2× speed", () => {
  const { fight, minion } = facing(100, { tuning: NEVER_RETREATS });
  for (const beat of [5, 9, 13, 17]) fight.press("strike", { beat });
  expect(fight.attack("strike", { beat: 18 })).toBeUndefined();
  expect(minion).toMatchObject({ state: "escape", invulnerableTick: fight.world.tick + 24 });

  const { speed, peak } = nextMove(fight, minion);
  expect(speed / 140).toBeCloseTo(3.2, 1);
  expect(peak).toBeGreaterThan(0);
});

test("a gap of more than 2 s breaks the run of hits", () => {
  const { fight } = facing(100, { tuning: NEVER_RETREATS });
  for (const beat of [5, 6, 11, 12]) fight.press("strike", { beat });
  fight.runBeats(2);

  expect(statesOf(fight)).toEqual(["hold"]);
});

test("one press counts as one hit, however many shots it fires", () => {
  const { fight, minion } = facing(300);
  for (const beat of [5, 6, 7]) fight.press("shoot", { beat });
  fight.runBeats(2);

  expect(fight.eventsOf("hit", { target: minion.id })).toHaveLength(6);
  expect(statesOf(fight)).toEqual(["hold"]);
});
