import { expect, test } from "vitest";
import { ENEMIES } from "../../../../content/catalog.ts";
import { clearanceAt } from "../../../../shared/space/terrain.ts";
import { levelWith, TEST_LEVEL } from "../../levels/levels.ts";
import { level } from "../fight.ts";

const kills = (count) => ({ type: "kills", count });
const play = (changes, setup) => level({ mode: levelWith(changes), ...setup });

const LANE = { view: "side", setting: "quay", terrain: { left: 0, right: 1000, top: 560, bottom: 560 } };
const IN_EACH_VIEW = ENEMIES.ids.flatMap((enemy) => [
  [enemy, "top", {}],
  [enemy, "side", LANE],
]);

test.each(IN_EACH_VIEW)("a %s in a %s view hurts a hero who stands there, and killing it wins", (enemy, _, view) => {
  const fight = play({
    ...view,
    stages: [{ goal: "fight", actions: [{ do: "spawn", enemy, x: 680 }], until: kills(1) }],
  });
  fight.protect();
  fight.nextHitOn(fight.hero);
  fight.runUntil(() => {
    for (const each of fight.world.enemies) fight.kill(each);
    fight.step();
    return fight.world.outcome;
  });

  expect(fight.world.outcome).toBe("won");
});

test("a named number is tuned under the level's id", () => {
  const stages = [{ goal: "first", actions: [{ do: "spawn", enemy: "melee", x: "guard" }], until: kills(1) }];
  const numbers = { guard: { value: 800, unit: "px" } };

  expect(play({ numbers, stages }).world.enemies[0].x).toBe(800);
  expect(play({ numbers, stages }, { tuning: { yard: { guard: 900 } } }).world.enemies[0].x).toBe(900);
});

test("a level's own rules come under the difficulty's, and both under a tuning", () => {
  const changes = { rules: { hero: { hp: 111, speed: 222 } }, difficulties: { hard: { hero: { hp: 50 } } } };

  expect(play(changes).hero).toMatchObject({ hp: 111, speed: 222 });
  expect(play(changes, { difficulty: "hard" }).hero).toMatchObject({ hp: 50, speed: 222 });
  expect(play(changes, { difficulty: "hard", tuning: { hero: { hp: 7 } } }).hero.hp).toBe(7);
});

test("a warned spawn is marked for the level's warning time, and a stage can wait for so many beats", () => {
  const stages = [
    { goal: "wait", until: { type: "beats", count: 5 } },
    { goal: "fight", actions: [{ do: "spawn", enemy: "hound", x: 800, y: 100, warned: true }], until: kills(1) },
  ];
  const fight = play({ stages, warningBeats: 3 });
  fight.next("goal");
  expect([fight.beat, fight.world.warnings]).toMatchObject([8, [{ kind: "hound", x: 800, y: 100 }]]);

  expect(fight.next("spawn")).toMatchObject({ kind: "hound", x: 800, y: 100, t: 5500 });
});

test("an enemy that is placed inside cover appears at its edge", () => {
  const terrain = { ...TEST_LEVEL.terrain, cover: [{ left: 760, right: 900, top: 300, bottom: 400 }] };
  const { world } = play({ terrain });

  expect(clearanceAt(world.enemies[0], world.terrain)).toBeGreaterThanOrEqual(world.enemies[0].radius);
});

test("enemies that come after the gate has locked appear, and stay, in the boss room", () => {
  const enemies = [{ enemy: "ranged", side: "left", x: 620 }];
  const stages = [
    { goal: "gate", until: { type: "gate" } },
    {
      goal: "fight",
      actions: [
        { do: "reinforce", everyBeats: 1, enemies },
        { do: "ambush", enemy: "melee", distance: 500 },
      ],
      until: kills(2),
    },
  ];
  const fight = play({ ...LANE, gate: { x: 600, drawThroughBeats: 2 }, stages });
  fight.protect();
  fight.held = { moveX: 1 };
  fight.runUntil(() => fight.world.gate.state === "locked");
  fight.held = {};
  let leftmost = Infinity;
  fight.eachTick = () => (leftmost = Math.min(leftmost, ...fight.world.enemies.map(({ x }) => x)));
  fight.runBeats(40);

  expect(fight.world.enemies).toHaveLength(2);
  expect(leftmost).toBeGreaterThan(600);
});

test("only a practice level lets a stage be skipped", () => {
  const outcomes = [false, true].map((practice) => {
    const fight = play({ practice });
    fight.command({ type: "skipLesson" });
    fight.runBeats(6);
    return fight.world.outcome;
  });

  expect(outcomes).toEqual([undefined, "won"]);
});

test("a stage that counted on an enemy which is dead already still ends", () => {
  const actions = [480, 490].map((x) => ({ do: "spawn", enemy: "melee", x }));
  const fight = play({
    stages: [
      { goal: "one", actions, until: kills(1) },
      { goal: "other", until: kills(1) },
    ],
  });
  for (const enemy of fight.world.enemies) fight.kill(enemy);
  fight.runBeats(6);

  expect(fight.world.outcome).toBe("won");
});

test.each(ENEMIES.ids)("a %s that is a partner cannot be killed, and recovers", (enemy) => {
  const actions = [{ do: "spawnAhead", enemy, distance: 200, role: "partner" }];
  const fight = play({ stages: [{ goal: "spar", actions, until: { type: "beats", count: 99 } }] });
  fight.protect();
  fight.eachTick = () => fight.world.enemies.forEach((each) => fight.kill(each));
  fight.runBeats(40);

  expect(fight.eventsOf("death")).toEqual([]);

  fight.eachTick = () => undefined;
  fight.runBeats(1);
  expect(fight.world.enemies[0].hp).toBeGreaterThan(1);
});

test("a top view measures a run, and places an ambush, in depth too", () => {
  const stages = [
    { goal: "run", until: { type: "run", count: 1, distance: 200 } },
    { goal: "fight", actions: [{ do: "ambush", enemy: "melee", distance: 300 }], until: kills(1) },
  ];
  const fight = play({ stages });
  fight.held = { moveY: 1 };
  fight.next("goal");

  expect(fight.hero.y).toBeGreaterThan(550);
  expect(fight.world.warnings[0].y).toBeCloseTo(fight.hero.y - fight.hero.speed / 60);
});

test("a locked gate leaves no enemy outside, skips no later stage, and lets a latecomer in", () => {
  const stages = [
    { goal: "gate", actions: [{ do: "spawn", enemy: "turret", x: 50 }], until: { type: "gate" } },
    { goal: "wait", until: { type: "beats", count: 99 } },
  ];
  const fight = play({ ...LANE, practice: true, gate: { x: 600, drawThroughBeats: 2 }, stages });
  fight.command({ type: "skipLesson" });
  fight.next("goal");
  fight.held = { moveX: 1 };
  fight.runUntil(() => fight.world.gate.state === "locked");
  fight.command({ type: "join", heroId: 2 });

  expect(fight.world).toMatchObject({ enemies: [], goal: { id: "wait" } });
  expect(fight.world.heroes[1].x).toBeGreaterThan(600);
});

test("a horde keeps its spacing when an enemy that moves tick by tick is among it", () => {
  const horde = Array.from({ length: 30 }, (_, index) => ({ do: "spawn", enemy: "chaser", x: 900, y: 20 * index }));
  const [alone, mixed] = [[], [{ do: "spawn", enemy: "ranged", x: 990, y: 690 }]].map((more) => {
    const fight = play({ stages: [{ goal: "fight", actions: [...horde, ...more], until: kills(1) }] });
    fight.runBeats(6);
    return fight.world.enemies.slice(0, 30).map(({ x, y }) => [x, y]);
  });

  expect(mixed).toEqual(alone);
});
