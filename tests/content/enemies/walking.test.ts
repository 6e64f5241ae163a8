import { expect, test } from "vitest";
import { ROOMS } from "../../../content/modes/expedition/rooms.ts";
import { layoutOf } from "../../../content/modes/expedition/route.ts";
import { Random } from "../../../shared/random.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { Paths } from "../../../shared/space/paths.ts";
import { clearanceAt, isCoverBetween, isInside } from "../../../shared/space/terrain.ts";
import { tacticsOf, lesser, put, range } from "../../server/sim/rooms.ts";

const SPEED = 200;
const WALKERS = ["hound", "stalker"];
/** relief.test.ts has the walkers of the rooms that have ledges and pits. */
const FIGHT_ROOMS = ROOMS.filter(({ name, batches }) => batches && !layoutOf(name).terrain.relief).map(
  ({ name }) => name,
);

/** A free place for a body, as often as not pressed against cover. */
function placeFor(radius, terrain, random) {
  const isSnug = random.chance(0.5);
  for (;;) {
    const [x, y] = [random.between(terrain.left, terrain.right), random.between(terrain.top, terrain.bottom)].map(
      Math.round,
    );
    const spare = clearanceAt({ x, y }, terrain) - radius;
    if (spare >= 0 && (!isSnug || spare < 3)) return { x, y };
  }
}

/** Three walkers that never attack, and a hero, all at random. It throws if a body is ever in cover. */
function chase(name, trial) {
  const { terrain } = layoutOf(name);
  const random = new Random(trial, name);
  const enemies = Object.fromEntries(WALKERS.map((kind) => [kind, { speed: SPEED }]));
  const fight = range({ terrain, tuning: { enemies } });
  const radiusOf = ({ kind }) => fight.rules.enemies[kind].radius;
  fight.world.visit = { ...fight.world.visit, state: "survey" };
  put(fight.hero, placeFor(fight.rules.hero.radius, terrain, random));
  const walkers = [...WALKERS, WALKERS[trial % 2]].map((kind) =>
    lesser(fight, kind, placeFor(radiusOf({ kind }), terrain, random)),
  );
  fight.eachTick = () => {
    const lost = walkers.find((each) => !isInside(each, terrain) || clearanceAt(each, terrain) < radiusOf(each) - 1);
    if (lost) throw new Error(`A ${lost.kind} is in cover at ${lost.x}, ${lost.y} in ${name}, trial ${trial}`);
  };
  return { fight, walkers, terrain, random, radiusOf };
}

test("in every flat room, walkers find their way round cover to a hero anywhere, in little more than the shortest time", () => {
  let detours = 0;
  for (const name of FIGHT_ROOMS) {
    for (let trial = 0; trial < 10; trial++) {
      const { fight, walkers, terrain, radiusOf } = chase(name, trial);
      const { hero, world } = fight;
      const lengths = walkers.map((walker) => Paths.over(terrain, radiusOf(walker)).way(walker, hero).length);
      detours += walkers.filter((walker) => isCoverBetween(walker, hero, terrain)).length;
      const deadline = world.tick + 60 * (4 + (1.5 * Math.max(...lengths)) / SPEED);
      // Those behind wait their turn at a body's length or two.
      const hasArrived = (walker) =>
        distanceBetween(walker, hero) <= tacticsOf(walker.kind).keepAway + 150 &&
        !isCoverBetween(walker, hero, terrain);
      let walking = walkers;
      fight.runUntil(
        () => (walking = walking.filter((walker) => !hasArrived(walker))).length === 0 || world.tick > deadline,
      );

      expect(
        walking.map(({ kind, x, y }) => `${kind} at ${x}, ${y} for ${hero.x}, ${hero.y} in ${name} ${trial}`),
      ).toEqual([]);
    }
  }

  expect(detours).toBeGreaterThan(200);
});

test.each([
  ["that only a hero would fit", "slipway", "stalker", { x: 915, y: 501 }, { x: 268, y: 498 }],
  ["that it misses by one px", "fish-market", "hound", { x: 452, y: 827 }, { x: 958, y: 820 }],
])("a walker does not stick at a line %s", (_, name, kind, from, to) => {
  const fight = range({ terrain: layoutOf(name).terrain, tuning: { enemies: { [kind]: { speed: SPEED } } } });
  fight.world.visit = { ...fight.world.visit, state: "survey" };
  put(fight.hero, to);
  const walker = lesser(fight, kind, from);
  fight.runBeats(16);

  expect(distanceBetween(walker, to)).toBeLessThan(tacticsOf(kind).keepAway + 40);
});

test("no shove throws a walker into cover or through it", () => {
  let shoved = 0;
  for (const name of FIGHT_ROOMS) {
    const { fight, walkers, random } = chase(name, 0);
    for (let beat = 0; beat < 20; beat++) {
      for (const walker of walkers)
        Object.assign(walker, { shoveX: random.between(-400, 400), shoveY: random.between(-400, 400) });
      const [{ x, y }] = walkers;
      fight.runBeats(1);
      shoved += Number(distanceBetween(walkers[0], { x, y }) > SPEED);
    }
  }

  expect(shoved).toBeGreaterThan(100);
});
