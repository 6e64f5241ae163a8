import { expect, test } from "vitest";
import { arena, beatsOf, gapsOf } from "../../server/sim/fight.ts";

const NO_SPECIALS = { enemies: { boss: { special: { minGapBeats: 200, maxGapBeats: 250 } } } };
const SPECIAL_SOON = { enemies: { boss: { special: { minGapBeats: 4 } } } };

/** The hero is kept at this distance from the boss, on the side with more room. */
function shadow(distance, setup) {
  const fight = arena(setup);
  const boss = fight.boss({ distance });
  fight.protect(() => boss.x + (boss.x > 2005 ? -distance : distance));
  return { fight, boss };
}

function attacks(fight, count) {
  fight.runUntil(() => fight.eventsOf("attack").length >= count);
  return fight.eventsOf("attack");
}

const movesOf = (events) => events.map((event) => event.move);

test("in the Past it decides every 2 beats, and up close swings a three-part combo in rotation", () => {
  const swings = attacks(shadow(150, { phase: "past", tuning: NO_SPECIALS }).fight, 4);

  expect(movesOf(swings)).toEqual(["combo1", "combo2", "combo3", "combo1"]);
  expect(gapsOf(beatsOf(swings))).toEqual([2, 2, 2]);
});

test("in the Past it dashes from far", () => {
  const fight = arena({ phase: "past" });
  const boss = fight.boss({ distance: 700 });
  fight.runBeats(1);

  expect(boss.state).toBe("dash");
  expect(boss.x - fight.hero.x).toBeLessThan(210);
});

test("in the Past it thrusts at mid range", () => {
  const { fight } = shadow(320, { phase: "past", tuning: SPECIAL_SOON });
  fight.runBeats(6);

  expect(movesOf(fight.eventsOf("attack"))).toEqual(["thrust"]);
});

test("in the Future it decides every beat, and fires two barrages in rotation", () => {
  const barrages = attacks(shadow(400, { phase: "future", tuning: NO_SPECIALS }).fight, 4);

  expect(movesOf(barrages)).toEqual(["stream", "wave", "stream", "wave"]);
  expect(gapsOf(beatsOf(barrages))).toEqual([1, 1, 1]);
});

test("in the Future it fires a two-way barrage when crowded", () => {
  const specialsWithin8Beats = (distance) => {
    const { fight } = shadow(distance, { phase: "future", tuning: SPECIAL_SOON });
    fight.runBeats(8);
    return fight.eventsOf("attack", { move: "twoWay" }).length;
  };

  expect([specialsWithin8Beats(100), specialsWithin8Beats(400)]).toEqual([1, 0]);
});

test("the two-way barrage hits heroes on both sides", () => {
  const fight = arena({ phase: "future", party: 2, tuning: SPECIAL_SOON });
  const boss = fight.boss({ distance: 100 });
  fight.eachTick = () => {
    for (const hero of fight.world.heroes) Object.assign(hero, { x: boss.x + (hero.id === 1 ? -100 : 100), hp: 300 });
  };
  fight.next("attack", { move: "twoWay" });
  fight.runBeats(1);

  expect(fight.eventsOf("hit", { move: "twoWay" }).map((hit) => hit.target)).toEqual([1, 2]);
});

test.each([
  ["past", ["combo1", "combo2", "combo3", "thrust"]],
  ["future", ["stream", "twoWay", "wave"]],
])("a move chosen in the %s is one of %j", (phase, pool) => {
  const chosen = new Set();
  for (const distance of [60, 150, 320, 600]) {
    const { fight } = shadow(distance, { phase });
    while (fight.beat < 60) {
      const due = fight.world.anchor?.dueTick === (fight.beat + 1) * 30;
      fight.press(due ? "anchor" : [], { beat: fight.beat + 1 });
    }
    for (const move of movesOf(fight.eventsOf("attack"))) chosen.add(move);
  }

  expect([...chosen].sort()).toEqual(pool);
});

test("its base attack is 30: it deals 24 and up in the Past, and 18 in the Future, and always interrupts", () => {
  const { fight } = shadow(150, { phase: "past" });
  fight.runBeats(80);
  const hits = fight.eventsOf("hit");

  expect(Object.fromEntries(hits.map((hit) => [hit.move, hit.damage]))).toEqual({
    ...{ combo1: 24, combo2: 27, combo3: 30, thrust: 36 },
    ...{ stream: 18, wave: 18, twoWay: 18 },
  });
  expect(hits.filter((hit) => !hit.interrupts || hit.knockback === 0 || hit.strength !== "boss")).toEqual([]);
});

test("it is neither strong nor weak: its HP and damage taken ignore the phase", () => {
  const [past, future] = ["past", "future"].map((phase) => {
    const { fight, boss } = shadow(100, { phase });
    return { damage: fight.attack("strike", { beat: fight.beat + 1 }).damage, maxHp: boss.maxHp };
  });

  expect(past).toEqual(future);
  expect(past.damage).toBe(60);
});

test.each([
  ["past", "thrust", 320],
  ["past", "thrust", 100],
  ["future", "twoWay", 100],
  ["future", "twoWay", 400],
])("two beats before a special a time anchor appears: in the %s, a %s at %i", (phase, move, distance) => {
  const { fight, boss } = shadow(distance, { phase });
  const anchor = fight.next("anchor");
  fight.runUntil(() => boss.lastMove === move);

  expect(anchor).toMatchObject({ cause: "boss", due: anchor.t + 500 });
  expect(fight.beat - anchor.t / 500).toBe(2);
});

test("losing that anchor flips the phase, and with it the boss's moves, but the special resolves as announced", () => {
  const { fight } = shadow(320, { phase: "past" });
  fight.next("anchor");

  expect(fight.next("phase").phase).toBe("future");
  expect(fight.nextHitOn(fight.hero)).toMatchObject({ move: "thrust", damage: 36 });
  expect(fight.next("attack").move).toBe("stream");
});

test.each([
  ["past", 100],
  ["past", 320],
  ["future", 10],
  ["future", 150],
  ["future", 400],
])("Anchor and then Dash answers a special: in the %s, at %i", (phase, distance) => {
  for (const [errorMs, moveX] of [-110, 110].flatMap((error) => [-1, 1].map((way) => [error, way]))) {
    const { fight } = shadow(distance, { phase });
    const dueBeat = fight.next("anchor").due / 500;
    fight.press("anchor", { beat: dueBeat });
    fight.runTicks(20);
    fight.eachTick = () => undefined;
    fight.hero.stunTick -= 30;
    fight.press("dash", { beat: dueBeat + 1, errorMs, moveX });
    fight.runTicks(45);

    expect(fight.world.phase).toBe(phase);
    expect([...fight.eventsOf("hit", { move: "thrust" }), ...fight.eventsOf("hit", { move: "twoWay" })]).toEqual([]);
  }
});

test.each([60, 150, 320, 600])("specials are 4 to 16 beats apart, even under constant Slams from %i", (distance) => {
  const { fight } = shadow(distance, { tuning: { ...SPECIAL_SOON, hero: { slam: { cost: 0, reach: 700 } } } });
  while (fight.beat < 300) fight.press("slam", { beat: fight.beat + 1 });
  const gaps = gapsOf(beatsOf(fight.eventsOf("anchor")));

  expect(gaps.length).toBeGreaterThan(16);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
  expect(Math.max(...gaps)).toBeLessThanOrEqual(16);
});

test("it has no poise meter: ordinary attacks never stagger it", () => {
  const { fight, boss } = shadow(100, {});
  for (let beat = 0; beat < 60; beat++) fight.press(beat % 4 ? "strike" : "shoot");

  expect(fight.eventsOf("hit", { target: boss.id }).length).toBeGreaterThan(50);
  expect(fight.eventsOf("state", { state: "stagger" })).toEqual([]);
});

test("a skill that costs energy staggers it and stops its blow, and then not again for two bars", () => {
  const tuning = {
    hero: { slam: { cost: 0 } },
    enemies: { boss: { ...NO_SPECIALS.enemies.boss, retreat: { hits: 99 } } },
  };
  const { fight } = shadow(100, { tuning });
  fight.next("attack");
  fight.press("slam");
  fight.runTicks(15);
  expect(fight.hero.hp).toBe(300);

  for (let beat = 0; beat < 16; beat++) fight.press("slam", { beat: fight.beat + 1 });
  expect(gapsOf(beatsOf(fight.eventsOf("state", { state: "stagger" })))).toEqual([8, 8]);
});

test("four hits in a row start a retreat with a visible cast bar, and three do not", () => {
  const { fight, boss } = shadow(100, { tuning: NO_SPECIALS });
  for (let hit = 0; hit < 3; hit++) fight.press("strike");
  fight.runBeats(3);
  expect(boss.state).toBe("fight");

  fight.press("strike");
  fight.next("state", { state: "cast" });
  expect(boss.stateEndTick - boss.stateTick).toBe(30);
  const from = boss.x;
  fight.runBeats(2);
  expect(fight.eventsOf("state", { state: "retreat" })).toHaveLength(1);
  expect(Math.abs(boss.x - from)).toBeCloseTo(340);
});

test("it retreats at most once in four bars", () => {
  const { fight } = shadow(100, { tuning: NO_SPECIALS });
  while (fight.beat < 80) fight.press("strike");
  const gaps = gapsOf(beatsOf(fight.eventsOf("state", { state: "retreat" })));

  expect(gaps.length).toBeGreaterThan(2);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(16);
});
