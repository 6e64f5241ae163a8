import { expect, test } from "vitest";
import { Bot } from "../../../../server/bots/bot.ts";
import { observe } from "../../../../server/bots/observation/observe.ts";
import { parseBotSpec } from "../../../../server/bots/spec.ts";
import { level } from "../fight.ts";
import { course } from "./course.ts";

const PLANE = { top: 0, bottom: 1000 };

/** A hero at x 1000, on the last tick before beat 8. A beat lasts half a second. */
function riding(current, { view = "side", tuning = {} } = {}) {
  const terrain = { ...(view === "top" && PLANE), currents: [{ left: 500, right: 3500, ...current }] };
  const fight = level({ mode: course(terrain, undefined, view === "top" ? { view, setting: "plaza" } : {}), tuning });
  fight.runTicks(fight.tempo.tickOf(8) - 1);
  fight.hero.x = 1000;
  return fight;
}

function movesOf(fight, body, beats) {
  return Array.from({ length: beats }, () => {
    const { x } = body;
    fight.runTicks(30);
    return Math.round(body.x - x);
  });
}

test("a current carries a hero by its pattern, beat by beat", () => {
  const fight = riding({ speedX: 100, pattern: [1, 0, -1, 0.5] });

  expect(movesOf(fight, fight.hero, 5)).toEqual([50, 0, -50, 25, 50]);
});

test("a current of one era runs only in that era", () => {
  const fight = riding({ speedX: 100, era: "future" });
  expect(movesOf(fight, fight.hero, 1)).toEqual([0]);
  fight.flipPhase();

  expect(movesOf(fight, fight.hero, 4).at(-1)).toBe(50);
});

test("a jump and a dash are free of a current", () => {
  const fight = riding({ speedX: 120 });
  fight.step({ jump: true });
  const { x } = fight.hero;
  fight.runTicks(25);
  expect(fight.hero.x).toBe(x);

  fight.runTicks(10);
  fight.press("dash", { moveX: 1 });
  const start = fight.hero.x - fight.hero.slideX;
  fight.runTicks(14);
  expect(fight.hero.x - start).toBeCloseTo(fight.rules.hero.dash.distance);
});

test("in a top view a current runs in any direction, and ends at its edge", () => {
  const fight = riding({ top: 400, bottom: 600, speedY: 120 }, { view: "top" });
  fight.runBeats(4);

  expect(fight.hero).toMatchObject({ x: 1000, y: 602 });
});

test.each([
  ["melee", 50],
  ["hound", 50],
  ["turret", 0],
  ["flyer", 0],
])("a current carries a %s %i px in a beat", (kind, px) => {
  const fight = riding({ speedX: 100 }, { tuning: { enemies: { [kind]: { speed: 0 } } } });
  const enemy = fight.spawn(kind, { distance: 2000 });
  fight.runTicks(1);

  expect(movesOf(fight, enemy, 1)).toEqual([px]);
});

test("an enemy in mid-attack stays where its attack was marked", () => {
  const fight = riding({ speedX: 100 });
  const enemy = fight.spawn("melee", { distance: 100 });
  fight.runUntil(() => fight.world.hitboxes.length > 0);

  expect(movesOf(fight, enemy, 1)).toEqual([0]);
});

test("a bot sees a current, and holds its ground on it", () => {
  const fight = riding({ speedX: 100, pattern: [1, -1] });
  const { rules, tempo, world, hero, spec } = fight;
  const bot = new Bot({ heroId: 1, rules, tempo, level: spec.level, seed: 1, spec: parseBotSpec("average") });
  for (let ticks = 0; ticks < 25; ticks++) fight.step(bot.readInput(world, world.tick + 1));

  expect(hero.x).toBeCloseTo(1000);
  expect(observe(world, hero, world.tick, fight).currents).toMatchObject([{ left: 500, speedX: 100, speedY: 0 }]);
});

test.each([
  [{ speedX: 300 }, /is 300 px\/s at its fastest, and must be slower than a hero/],
  [{}, /needs a speedX or a speedY/],
  [{ speedY: 50 }, /speedY is only for a top view/],
  [{ speedX: 50, right: 400 }, /must have left before right/],
  [{ speedX: 50, z: 90 }, /has no floor under it/],
])("a current that cannot work is refused: %j", (current, message) => {
  expect(() => riding(current)).toThrow(message);
});
