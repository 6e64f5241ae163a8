import { expect, test } from "vitest";
import { arena, beatsOf, gapsOf } from "../../server/sim/fight.ts";

const statesOf = (fight) => fight.eventsOf("state").map((event) => event.state);

test("its states run Entry → Patrol ⇄ Chase", () => {
  const fight = arena({ x: 1200 });
  const minion = fight.spawn("melee", { distance: 1000, post: 800 });
  fight.next("state", { state: "patrol" });
  fight.hero.x = minion.x - 300;
  fight.next("state", { state: "chase" });
  fight.hero.x = 1120;
  fight.next("state");

  expect(statesOf(fight)).toEqual(["entry", "patrol", "chase", "patrol"]);
});

test("it patrols ±110 around its anchor at 0.45× speed, facing the way it walks", () => {
  const fight = arena({ x: 1200 });
  const minion = fight.spawn("melee", { distance: 1000 });
  const path = [];
  fight.eachTick = () => path.push({ x: minion.x, faceX: minion.faceX });
  fight.runBeats(20);
  const xs = path.map(({ x }) => x);
  const steps = gapsOf(xs);

  expect(Math.min(...xs)).toBeCloseTo(2090);
  expect(Math.max(...xs)).toBeCloseTo(2310);
  expect(Math.max(...steps.map(Math.abs)) * 60).toBeCloseTo(170 * 0.45);
  expect(steps.map(Math.sign)).toEqual(path.slice(1).map(({ faceX }) => faceX));
});

test("patrol never crosses the arena bounds", () => {
  const fight = arena({ x: 1200 });
  const minion = fight.spawn("melee", { distance: 1660 });
  const xs = [];
  fight.eachTick = () => xs.push(minion.x);
  fight.runBeats(20);

  expect(Math.max(...xs)).toBeCloseTo(2890);
});

test.each([
  [360, "chase"],
  [361, "patrol"],
])("its alert range is 360: with a hero at %i it is in %s", (distance, state) => {
  const fight = arena();
  const minion = fight.spawn("melee", { distance });
  fight.step();

  expect(minion.state).toBe(state);
});

test("a hero inside the alert range starts the chase on the next beat, also during Entry", () => {
  const fight = arena();
  fight.runTicks(5);
  const minion = fight.spawn("melee", { distance: 300, post: -500 });
  fight.runTicks(25);
  expect(minion.state).toBe("entry");
  fight.step();
  expect(minion.state).toBe("chase");
});

test.each([
  [450, "chase"],
  [451, "patrol"],
])("beyond 1.25 × the alert range it gives up: at %i it is in %s", (distance, state) => {
  const fight = arena();
  const minion = fight.spawn("melee", { distance: 350 });
  fight.protect(() => minion.x - distance);
  fight.runBeats(2);

  expect(minion.state).toBe(state);
});

test("having given up, it patrols where it stands", () => {
  const fight = arena();
  const minion = fight.spawn("melee", { distance: 350 });
  fight.runBeats(2);
  fight.hero.x = 1120;
  fight.step();
  const anchor = minion.x;
  const xs = [];
  fight.eachTick = () => xs.push(minion.x);
  fight.runBeats(20);

  expect(Math.abs((Math.min(...xs) + Math.max(...xs)) / 2 - anchor)).toBeLessThan(2);
  expect(anchor).toBeLessThan(2047 + 350 - 150);
});

test("a shot alerts it from beyond its alert range", () => {
  const fight = arena({ tuning: { enemies: { melee: { alertRange: 100 } } } });
  fight.spawn("melee", { distance: 280 });
  fight.press("shoot");
  fight.runBeats(1);

  expect(statesOf(fight)).toEqual(["patrol", "chase"]);
});

test("its stop distance is 120, and its attack range of 120 is inclusive", () => {
  const fight = arena();
  const minion = fight.spawn("melee", { distance: 333 });
  fight.next("attack");

  expect(minion.x - fight.hero.x).toBeCloseTo(120);
});

test("it does not swing at a hero who stays beyond 120", () => {
  const fight = arena();
  const minion = fight.spawn("melee", { distance: 121 });
  fight.protect(() => minion.x - 121);
  fight.runBeats(8);

  expect(fight.eventsOf("attack")).toEqual([]);
});

test.each([
  [140, 1],
  [141, 0],
  [-40, 0],
])("its hitbox is 140 forward: a hero %i in front takes %i hits", (forward, hits) => {
  const fight = arena();
  const minion = fight.spawn("melee", { distance: 100 });
  fight.next("attack");
  fight.hero.x = minion.x - forward;
  fight.runTicks(40);

  expect(fight.eventsOf("hit")).toHaveLength(hits);
});

test("it tells for a beat, winds up for a beat, and takes a breather after four blows", () => {
  const fight = arena();
  const minion = fight.spawn("melee", { distance: 100 });
  fight.protect(() => 2047);
  fight.step();
  const acts = Array.from({ length: 9 }, () => [minion.act, fight.runBeats(1)][0]);

  expect(acts).toEqual(["tell", "swing", "swing", "swing", "swing", "breather", "breather", "tell", "swing"]);
});

test("decisions and attacks happen on the beat, and movement on every tick", () => {
  const fight = arena();
  fight.runTicks(11);
  const minion = fight.spawn("melee", { distance: 340 });
  const xs = [];
  fight.eachTick = () => xs.push(minion.x);
  fight.runBeats(8);
  const decided = [...fight.eventsOf("state").slice(1), ...fight.eventsOf("attack")];

  expect(decided.length).toBeGreaterThan(2);
  expect(beatsOf(decided).filter((beat) => !Number.isInteger(beat))).toEqual([]);
  expect(gapsOf(xs.slice(0, 60))).not.toContain(0);
});

test("a minion in mid-attack neither moves nor changes target", () => {
  const fight = arena({ party: 2 });
  const [first, second] = fight.world.heroes;
  second.x = 1200;
  const minion = fight.spawn("melee", { distance: 100 });
  fight.next("attack");
  const stood = { x: minion.x, faceX: minion.faceX };
  first.x -= 200;
  second.x = minion.x + 30;
  fight.runTicks(37);

  expect(minion).toMatchObject(stood);
  expect(fight.eventsOf("attack")).toHaveLength(1);
});

test("killed during its wind-up, it lands nothing", () => {
  const fight = arena();
  const minion = fight.spawn("melee", { distance: 100 });
  fight.next("attack");
  fight.runBeats(1);
  fight.kill(minion);
  fight.runBeats(2);

  expect(fight.hero.hp).toBe(300);
});
