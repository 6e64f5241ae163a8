import { expect, test } from "vitest";
import { ENEMIES, MODES } from "../../../content/catalog.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { beatsOf, gapsOf } from "../../server/sim/fight.ts";
import {
  ELITE_KINDS,
  LESSER_KINDS,
  WARDEN_MOVES,
  tacticsOf,
  effigy,
  fromHome,
  hitsOn,
  lesser,
  movesOf,
  put,
  range,
  wallAt,
} from "../../server/sim/rooms.ts";
import { BEAT_MS, beatToTick } from "../../standard-tempo.ts";

test("a hound is very slow, and sends plain shots from afar with long openings between", () => {
  const fight = range();
  const hound = lesser(fight, "hound", fromHome(600));
  fight.eachTick = () => put(fight.hero, { x: hound.x - 500, y: hound.y });
  fight.runBeats(30);
  const beats = beatsOf(fight.eventsOf("attack"));

  expect(fight.rules.enemies.hound.speed).toBeLessThan(fight.hero.speed / 2);
  expect(new Set(movesOf(fight, hound))).toEqual(new Set(["rain"]));
  expect(beats.every(Number.isInteger)).toBe(true);
  expect(Math.min(...gapsOf(beats))).toBeGreaterThanOrEqual(4);
});

test("up close a hound swipes, with its place marked for longer than a beat", () => {
  const fight = range();
  lesser(fight, "hound", fromHome(120));
  const attack = fight.next("attack");
  const hit = fight.nextHitOn(fight.hero);

  expect([attack.move, hit.move]).toEqual(["swipe", "swipe"]);
  expect(hit.t - attack.t).toBeGreaterThan(2 * BEAT_MS);
});

test.each([
  ["a strike passes under", "strike", {}, false],
  ["a shot aimed at its shadow hits", "shoot", { aimX: 1, aimY: 0 }, true],
  ["a shot aimed at its body, as it is drawn, hits", "shoot", { aimX: 100, aimY: -140 }, true],
  ["a shot aimed beside it misses", "shoot", { aimX: 100, aimY: 100 }, false],
])("a flyer is airborne, and a test of aim: %s", (_, action, aim, hits) => {
  const fight = range({ tuning: { enemies: { flyer: { altitude: 140 } } } });
  const flyer = effigy(fight, "flyer", fromHome(100));
  fight.press(action, aim);
  fight.runBeats(1);

  expect(hitsOn(fight, flyer).length > 0).toBe(hits);
});

test("a slinger backs away from a hero who closes", () => {
  const fight = range();
  const slinger = lesser(fight, "slinger", fromHome(120));
  fight.runBeats(12);

  expect(distanceBetween(slinger, fight.hero)).toBeGreaterThan(250);
});

test("a flyer crosses cover to get at a hero who hides", () => {
  const fight = range({ cover: [wallAt(60, 2000)] });
  lesser(fight, "flyer", fromHome(500));

  expect(fight.nextHitOn(fight.hero).move).toBe("volley");
});

test.each(["turret", "bell"])("a %s never moves, even if it is shoved", (kind) => {
  const fight = range({ abilities: ["repulsor"] });
  const enemy = lesser(fight, kind, fromHome(150));
  enemy.minHp = 1;
  fight.runBeats(24);

  expect(enemy).toMatchObject(fromHome(150));
  expect(movesOf(fight, enemy)).toContain(tacticsOf(kind).patterns[0].move);
});

test.each(ELITE_KINDS)("a %s has homing shots and a wide pounce", (kind) => {
  const fight = range();
  const elite = lesser(fight, kind, fromHome(300));
  fight.runBeats(40);

  expect(movesOf(fight, elite)).toEqual(expect.arrayContaining(["seeker", "lunge"]));
  expect(fight.rules.attacks.lunge.halfWidth).toBeGreaterThan(2 * fight.rules.enemies[kind].radius);
});

test.each(ELITE_KINDS)("a %s goes on attacking a hero who keeps out of its pounce", (kind) => {
  const fight = range({ tuning: { attacks: { lunge: { reach: 400 } }, enemies: { [kind]: { speed: 0 } } } });
  const elite = lesser(fight, kind, fromHome(500));
  fight.runBeats(40);
  const others = tacticsOf(kind)
    .patterns.map(({ move }) => move)
    .filter((move) => move !== "lunge");

  expect(new Set(movesOf(fight, elite))).toEqual(new Set(others));
});

test("a hero who hides does not cover for one who stands in the open", () => {
  const fight = range({ party: 2, cover: [wallAt(60)] });
  const ally = put(fight.world.heroes[1], fromHome(800));
  lesser(fight, "turret", fromHome(300));

  expect(fight.next("hit")).toMatchObject({ target: ally.id, move: "beam" });
});

test("a strong enemy attacks more often than a weak one, hits harder, and alone interrupts", () => {
  const [strong, weak] = ["past", "future"].map((phase) => {
    const fight = range();
    fight.world.phase = phase;
    lesser(fight, "hound", fromHome(120));
    fight.runBeats(60);
    return hitsOn(fight);
  });

  expect(strong.length).toBeGreaterThan(weak.length);
  expect(strong[0].damage / weak[0].damage).toBeCloseTo(2);
  expect([strong[0].interrupts, weak[0].interrupts]).toEqual([true, false]);
});

const TEACHERS = LESSER_KINDS.filter((kind) => MODES.get("expedition").enemies.includes(kind));

test.each(TEACHERS)("a %s cannot die with its lesson unshown, and shows it to a hero at its feet", (kind) => {
  const fight = range();
  const lessons = [...new Set([...WARDEN_MOVES, ...ENEMIES.get("orrery").attacks])];
  fight.world.unseenMoves = lessons;
  const enemy = lesser(fight, kind, fromHome(100));
  const shown = new Set();
  fight.runUntil(() => {
    fight.kill(enemy);
    shown.add(enemy.lastMove);
    put(fight.hero, { x: enemy.x - 100, y: enemy.y });
    return enemy.hp === 0;
  });

  expect(lessons.filter((move) => shown.has(move)).sort()).toEqual(
    tacticsOf(kind)
      .patterns.map(({ move }) => move)
      .sort(),
  );
  expect(fight.world.tick).toBeLessThan(beatToTick(48));
});

test("once a lesson is shown, the next to know it dies like any other", () => {
  const fight = range();
  fight.world.unseenMoves = WARDEN_MOVES;
  lesser(fight, "hound", fromHome(400));
  fight.next("attack");
  fight.runBeats(1);
  const second = lesser(fight, "hound", fromHome(-400));
  fight.kill(second);

  expect(second.hp).toBe(0);
});

test("a pounce carries the body straight down its mark, even past the end of a wall", () => {
  const fight = range({ cover: [{ ...wallAt(60), top: fromHome(0, 160).y, bottom: fromHome(0, 400).y }] });
  const stalker = lesser(fight, "stalker", fromHome(330, 200));
  fight.runUntil(() => stalker.lastMove === "lunge");
  const { x, y, dirX, dirY } = fight.world.hitboxes.findLast(({ move }) => move === "lunge");
  fight.runTicks(15);
  const run = distanceBetween(stalker, { x, y });

  expect(run).toBeGreaterThan(200);
  expect(distanceBetween(stalker, { x: x + dirX * run, y: y + dirY * run })).toBeLessThan(2);
});
