import { expect, test } from "vitest";
import { NEVER } from "../../../../shared/time/ticks.ts";
import { arena } from "../fight.ts";

const acts = (events) => events.filter((event) => event.type === "act").map((event) => event.act);
const NO_GROOVE = { groove: { bonus: 0 } };

test("a hero has 300 HP and a base attack of 100", () => {
  const fight = arena({ tuning: NO_GROOVE });
  fight.dummy("boss");
  const chain = [1, 2, 3, 4].map(() => fight.attack("strike").damage);

  expect(fight.hero).toMatchObject({ hp: 300, maxHp: 300 });
  expect(chain).toEqual([60, 70, 100, 60]);
});

test("a hero runs at 300 px/s however hard the stick is pushed, on a lane or across the plane", () => {
  const lane = arena();
  const plane = arena({ depth: 400 });
  for (const fight of [lane, plane]) {
    fight.held = { moveX: 30, moveY: 40 };
    fight.runBeats(2);
  }

  expect(lane.hero).toMatchObject({ x: 2347, y: 560 });
  expect(plane.hero.x).toBeCloseTo(2047 + 180);
  expect(plane.hero.y).toBeCloseTo(560 + 240);
});

test("a strike reaches 130 px, and roots the hero briefly", () => {
  const fight = arena();
  const [near] = [fight.dummy("melee", { distance: 130 }), fight.dummy("melee", { distance: 131 })];
  fight.press("strike");
  fight.held = { moveX: -1 };
  fight.runTicks(11);

  expect(fight.eventsOf("hit").map((hit) => hit.target)).toEqual([near.id]);
  expect(fight.hero.x).toBe(2047);
  fight.step();
  expect(fight.hero.x).toBeLessThan(2047);
});

test("on-beat hits earn 1 energy up to 6, on strong enemies too, and neither a Miss nor thin air earns any", () => {
  const fight = arena({ phase: "past" });
  fight.press("strike");
  fight.dummy("melee");
  fight.press("strike", { errorMs: 200 });
  expect(fight.hero.energy).toBe(0);

  const energies = Array.from({ length: 7 }, () => fight.press("strike") && fight.hero.energy);
  expect(energies).toEqual([1, 2, 3, 4, 5, 6, 6]);
});

test("a Slam spends 3 energy and hits all round, and without the energy it fizzles", () => {
  const fight = arena({ tuning: NO_GROOVE });
  fight.dummy("boss", { distance: 150 });
  fight.dummy("boss", { distance: -150 });
  fight.hero.energy = 5;
  fight.press("slam");

  expect(fight.eventsOf("hit").map((hit) => hit.damage)).toEqual([180, 180]);
  expect(acts(fight.press("slam"))).toEqual(["fizzle"]);
  expect(fight.hero.energy).toBe(2);
});

test("a dash covers 200 px in 250 ms", () => {
  const fight = arena();
  fight.press("dash", { moveX: -1 });
  fight.runTicks(14);
  expect(fight.hero.x).toBeCloseTo(1847);
  fight.step();
  expect(fight.hero.x).toBeCloseTo(1847);
});

test("a dash has a cooldown, counted by nearest beat", () => {
  const fight = arena();

  expect(acts(fight.press("dash", { beat: 5, errorMs: 100 }))).toEqual(["dash"]);
  expect(acts(fight.press("dash", { beat: 6 }))).toEqual(["fizzle"]);
  expect(acts(fight.press("dash", { beat: 7, errorMs: -100 }))).toEqual(["dash"]);
});

test("a dash that is made as soon as it is ready, and evades nothing, has a beat more of cooldown", () => {
  const fight = arena();

  expect([5, 7, 9, 10, 12].flatMap((beat) => acts(fight.press("dash", { beat })))).toEqual([
    "dash",
    "dash",
    "fizzle",
    "dash",
    "dash",
  ]);
});

test("dashes that evade blows can follow each other at the usual cooldown", () => {
  const fight = arena({ phase: "future" });
  const { hero, run } = fight;
  const blowOn = (beat) => ({
    ...{ id: 900 + beat, source: 99, move: "swing", strength: "weak", shape: "ring", x: hero.x, y: hero.y },
    ...{ dirX: 1, dirY: 0, reach: 5000, halfWidth: 0, height: 240, startTick: 0, cancelTick: NEVER },
    ...{ landTick: run.tempo.tickOf(beat), damageSpec: { damage: 1, share: 0, interrupts: false, knockback: 0 } },
  });
  fight.world.hitboxes.push(...[5, 7, 9].map(blowOn));

  expect([5, 7, 9].flatMap((beat) => acts(fight.press("dash", { beat })))).toEqual(["dash", "dash", "dash"]);
  expect(hero.hp).toBe(hero.maxHp);
});

test("a dash has a recovery in which the gun cannot fire", () => {
  const shootAfter = (dashErrorMs) => {
    const fight = arena();
    fight.press("dash", { beat: 5, errorMs: dashErrorMs });
    return acts(fight.press("shoot", { beat: 6, errorMs: -17 }));
  };

  expect(shootAfter(100)).toEqual(["fizzle"]);
  expect(shootAfter(66)).toEqual(["shoot"]);
});

test("a jump is not graded, and cannot be made in the air", () => {
  const fight = arena();
  fight.held = { jump: true };
  fight.runTicks(17);

  expect(fight.hero.z).toBe(110);
  expect(acts(fight.events)).toEqual(["jump"]);
  expect(fight.eventsOf("judge")).toEqual([]);
});

test("in a side view, a hero who presses Jump all the time stays on the ground for 200 ms between jumps", () => {
  const fight = arena();
  fight.held = { jump: true };
  fight.runTicks(60);
  const [first, second] = fight.eventsOf("act", { act: "jump" });

  expect((second.t - first.t) / 1000).toBeCloseTo(0.56 + 0.2, 1);
});

test("cover blocks running, dashing and shots", () => {
  const fight = arena({ depth: 200, cover: [{ left: 2100, right: 2102, top: 500, bottom: 620 }] });
  fight.dummy("melee", { distance: 300 });
  fight.held = { moveX: 1 };
  fight.press("shoot");
  fight.press("dash");
  fight.runBeats(2);

  expect(fight.hero.x).toBe(2100 - fight.rules.hero.radius);
  expect(fight.eventsOf("hit")).toEqual([]);
});
