import { expect, test } from "vitest";
import { restoreRun } from "../../../../server/game.ts";
import { MAX_LAG_TICKS } from "../../../../shared/time/ticks.ts";
import { level } from "../fight.ts";
import { course, reach } from "./course.ts";

function start(terrain, stages?, setup = {}) {
  const fight = level({ mode: course(terrain, stages), ...setup });
  fight.runToBeat(4);
  return fight;
}

const wait = (goal, actions = [], rest = {}) => ({ goal, actions, until: { type: "beats", count: 500 }, ...rest });
const BRIDGE = { pits: [{ left: 300, right: 900 }], platforms: [{ left: 300, right: 900, z: 0, era: "past" }] };
const jump = (fight, input = {}) => {
  fight.step({ jump: true, ...input });
  fight.runTicks(60);
};

test("a jump goes up through a platform and lands on it, and down with Jump drops through it", () => {
  const fight = start({ platforms: [{ left: 0, right: 300, z: 90 }] });
  jump(fight);
  expect(fight.hero).toMatchObject({ z: 90, floorZ: 90 });

  jump(fight, { moveY: 1 });
  expect(fight.hero).toMatchObject({ z: 0, floorZ: 0 });
});

test("a jump on the spot is the same as on plain ground", () => {
  const heights = (terrain) => {
    const fight = start(terrain);
    return Array.from({ length: 120 }, () => (fight.step({ jump: true }), Math.round(fight.hero.z * 1000)));
  };

  expect(heights({ pits: [{ left: 900, right: 1000 }] })).toEqual(heights({}));
});

test("a block stops a run, a dash and a shot, and cannot be dropped through", () => {
  const fight = start({ platforms: [{ left: 300, right: 500, z: 90, solid: true }] });
  fight.press("shoot", { aimX: 1 });
  expect(fight.world.volleys[0].range).toBe(200);

  fight.held = { moveX: 1 };
  fight.press("dash");
  fight.runBeats(2);
  expect(fight.hero).toMatchObject({ x: 282, z: 0 });

  fight.step({ jump: true });
  fight.runTicks(20);
  fight.held = {};
  fight.runBeats(1);
  jump(fight, { moveY: 1 });
  expect(fight.hero.z).toBe(90);
});

test("a fall into a pit hurts, and puts the hero back on the side that it came from", () => {
  const fight = start({ pits: [{ left: 300, right: 700 }] });
  fight.held = { moveX: 1 };
  expect(fight.nextHitOn(fight.hero)).toMatchObject({ move: "fall", damage: 30 });
  expect(fight.hero).toMatchObject({ x: 260, z: 0, hp: 270 });

  fight.hero.x = 800;
  fight.held = { moveX: -1 };
  fight.nextHitOn(fight.hero);
  expect(fight.hero.x).toBe(740);
});

test("a dash carries the hero level over a gap, and a jump just after an edge still counts", () => {
  const dashing = start({ pits: [{ left: 120, right: 280 }] });
  dashing.press("dash", { moveX: 1 });
  dashing.runBeats(2);
  expect(dashing.hero).toMatchObject({ z: 0, hp: 300 });
  expect(dashing.hero.x).toBeGreaterThan(280);

  const late = start({ pits: [{ left: 200, right: 400 }] });
  late.held = { moveX: 1 };
  late.runUntil(() => late.hero.z < -3);
  jump(late);
  expect(late.hero).toMatchObject({ z: 0, hp: 300 });
});

test("a bridge goes on a beat, later after the flip than any link can trail, and takes its enemies with it", () => {
  const fight = start(BRIDGE, [wait("watch", [{ do: "spawn", enemy: "ranged", x: 800 }])]);
  fight.hero.x = 400;
  fight.protect();
  fight.flipPhase();
  const { flipTick, terrain } = fight.world;
  fight.runUntil(() => fight.hero.z < 0);

  expect(fight.world.tick).toBe(terrain.features.eraTick);
  expect(fight.tempo.isBeatTick(fight.world.tick)).toBe(true);
  expect(fight.world.tick - flipTick).toBeGreaterThan(MAX_LAG_TICKS);
  fight.runBeats(2);
  expect(fight.world.enemies).toEqual([]);
  expect(fight.eventsOf("death")).toHaveLength(1);
});

test("an enemy keeps to its platform, lands on the floor below when that goes, and fights on", () => {
  const platforms = [{ left: 300, right: 500, z: 180, era: "past" }];
  const fight = start({ platforms }, [wait("watch", [{ do: "spawn", enemy: "melee", x: 400, z: 180 }])]);
  const [enemy] = fight.world.enemies;
  fight.runBeats(8);
  expect(enemy).toMatchObject({ x: 300, z: 180 });

  fight.flipPhase();
  fight.nextHitOn(fight.hero);
  expect(enemy).toMatchObject({ z: 0, floorZ: 0 });
});

test("an enemy ignores a hero on a floor far from its own", () => {
  const spawn = { do: "spawn", enemy: "melee", x: 120, z: 300 };
  const fight = start({ platforms: [{ left: 0, right: 500, z: 300 }] }, [wait("watch", [spawn])]);
  fight.runBeats(16);

  expect(fight.eventsOf("attack")).toEqual([]);
});

test("a lift sets off only in its era, carries its rider, and finishes its round in either", () => {
  const fight = start({ platforms: [{ left: 50, right: 200, z: 0, rise: 300, cycleBeats: 8, era: "future" }] });
  fight.runToBeat(14);
  expect(fight.hero.z).toBe(0);

  fight.flipPhase();
  fight.runToBeat(19);
  expect(fight.hero.z).toBeCloseTo(150);
  fight.flipPhase();
  fight.runToBeat(21);
  expect(fight.hero.z).toBe(300);
  fight.runToBeat(29);
  expect(fight.hero.z).toBe(0);
});

test("a barrier holds until its stage has been met", () => {
  const stages = [{ goal: "first", until: { type: "beats", count: 12 } }, reach(600)];
  const fight = start({ barriers: [{ x: 400, until: "first" }] }, stages);
  fight.held = { moveX: 1 };
  fight.runToBeat(14);
  expect(fight.hero.x).toBe(382);

  expect(fight.next("end").outcome).toBe("won");
});

test("a checkpoint heals and revives, and an ally who is cut off is brought along", () => {
  const fight = start(BRIDGE, [reach(1000), wait("rest", [], { checkpoint: true })], { party: 2 });
  const [first, second] = fight.world.heroes;
  first.hp = 100;
  second.hp = 0;
  fight.held = { moveX: 1 };
  fight.next("goal");
  expect([first.hp, second.hp]).toEqual([250, 150]);

  fight.runBeats(8);
  expect(second.x).toBe(1000);
});

test("a run can start at the boss, inside the locked gate", () => {
  const fight = level({ startGoal: "boss" });

  expect(fight.world).toMatchObject({ goal: { id: "boss" }, gate: { state: "locked" }, enemies: [{ kind: "boss" }] });
  expect(fight.hero.x).toBe(3040);
  expect(fight.next("state", { state: "fight" })).toBeDefined();
});

test("a run that is restored as an enemy falls goes on the same", () => {
  const fight = start(BRIDGE, [wait("watch", [{ do: "spawn", enemy: "ranged", x: 800 }])]);
  fight.flipPhase();
  fight.runUntil(() => fight.world.enemies[0].z < -20);
  const copy = restoreRun(fight.spec, fight.snapshot());
  for (let tick = 0; tick < 90; tick++) for (const run of [fight, copy]) run.advance();

  expect(copy.hash()).toBe(fight.hash());
});

test.each([
  [BRIDGE, [reach(600)], /until has a floor only in the past/],
  [{ pits: BRIDGE.pits }, [wait("a", [{ do: "spawn", enemy: "melee", x: 600 }])], /has no floor under it/],
  [{ barriers: [{ x: 400, until: "arrive" }] }, [reach(600)], /the barrier at 400 is closed/],
  [{ barriers: [{ x: 400, until: "never" }] }, undefined, /which is no stage's goal/],
  [{ platforms: [{ left: 0, right: 90, z: 0, rise: 90, cycleBeats: 1 }] }, undefined, /from 4 to 16/],
  [{ pits: [{ left: 300, right: 310 }] }, undefined, /at least 72 px wide/],
])("a level that cannot work is refused: %#", (terrain, stages, message) => {
  expect(() => course(terrain, stages)).toThrow(message);
});
