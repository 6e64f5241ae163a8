import { describe, expect, test } from "vitest";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { levelWith } from "../../server/levels/levels.ts";
import { level } from "../../server/sim/fight.ts";

const TERRAIN = { left: 0, right: 1600, top: 0, bottom: 720 };

/** One enemy against a hero who stands still and cannot die. */
function against(enemy, phase = "past", cover = []) {
  const actions = [
    { do: "phase", phase },
    { do: "spawn", enemy, x: 800, y: 360 },
  ];
  const stages = [{ goal: "fight", actions, until: { type: "kills", count: 1 } }];
  const fight = level({ mode: levelWith({ terrain: { ...TERRAIN, cover }, entrance: { x: 400, y: 360 }, stages }) });
  fight.protect();
  return fight;
}

const movesOf = (fight) => [...new Set(fight.eventsOf("attack").map(({ move }) => move))].sort();

/** The marks of an enemy's next wave, as they are first shown. */
function nextWave(fight) {
  const seen = new Set(fight.world.hitboxes.map(({ id }) => id));
  const fresh = () => fight.world.hitboxes.filter(({ id }) => !seen.has(id));
  fight.runUntil(() => fresh().length > 0);
  return fresh().map((hitbox) => ({ ...hitbox }));
}

test("a stoker's Slag lands on a hero behind cover", () => {
  const fight = against("stoker", "past", [{ left: 470, right: 550, top: 0, bottom: 600 }]);

  expect(fight.nextHitOn(fight.hero)).toMatchObject({ move: "slag" });
  expect(fight.world.enemies[0].x).toBeGreaterThan(550);
});

describe("a welder's two Seams", () => {
  const hitsAfterStep = (dx, dy) => {
    const fight = against("welder");
    for (let wave = 0; wave < 2; wave++) {
      nextWave(fight);
      Object.assign(fight.hero, { x: fight.hero.x + dx, y: fight.hero.y + dy });
    }
    fight.runBeats(3);
    return fight.eventsOf("hit", { move: "seam" }).length;
  };

  test.each([
    ["stands still", 0, 0, 2],
    ["steps along the hall", -100, 0, 1],
    ["steps across it", 0, 100, 1],
    ["steps on the diagonal", -100, 100, 0],
  ])("against a hero who %s", (_, dx, dy, hits) => {
    expect(hitsAfterStep(dx, dy)).toBe(hits);
  });
});

test.each([
  ["engine", "past", ["rain"]],
  ["engine", "future", ["volley"]],
  ["founder", "past", ["links", "ring", "slag"]],
  ["founder", "future", ["links", "seam", "volley"]],
])("the %s's attacks in the %s are %j", (enemy, phase, moves) => {
  const fight = against(enemy, phase);
  fight.runToBeat(48);

  expect(movesOf(fight)).toEqual(moves);
});

test("the Founder's second wave of Links falls between those of his first", () => {
  const fight = against("founder");
  const [first, second] = [nextWave(fight), nextWave(fight)];

  expect([first[0].move, second[0].move]).toEqual(["links", "links"]);
  expect(distanceBetween(first[0], second[0])).toBeCloseTo(distanceBetween(second[0], first[1]), 0);
  expect(distanceBetween(first[0], first[1])).toBeCloseTo(2 * distanceBetween(first[0], second[0]), 0);
});

test("each of the Founder's stages builds its engines", () => {
  const fight = level({ mode: "level5", startGoal: "boss" });
  fight.protect();
  fight.runToBeat(6);
  const founder = fight.world.enemies.find(({ kind }) => kind === "founder");
  const inHall = () => fight.world.enemies.filter(({ kind, x }) => kind === "engine" && x > fight.world.gate.x).length;
  const counts = [1, 0.6, 0.3].map((share) => {
    founder.hp = founder.maxHp * share;
    fight.runBeats(12);
    return inHall();
  });

  expect(counts).toEqual([1, 2, 4]);
});
