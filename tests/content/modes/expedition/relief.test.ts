import { expect, test } from "vitest";
import { ROOMS } from "../../../../content/modes/expedition/rooms.ts";
import { layoutOf } from "../../../../content/modes/expedition/route.ts";
import { blockedBy } from "../../../../shared/space/relief.ts";
import { clearanceAt, isCoverBetween, terrainOf } from "../../../../shared/space/terrain.ts";
import { demonstrate, fromHome, hitsOn, HOME, put, range, runIn, wallAt } from "../../../server/sim/rooms.ts";

const BOUNDS = { left: 0, right: 2000, top: 0, bottom: 2000 };
const LEDGE = { ...wallAt(60), right: HOME.x + 300, z: 64 };
const PIT = wallAt(60);

const onRelief = (relief) => range({ terrain: terrainOf(BOUNDS, [], undefined, { ledges: [], pits: [], ...relief }) });

function walk(fight, ticks, moveX = 1) {
  fight.held = { moveX };
  fight.runTicks(ticks);
  fight.held = {};
}

test("a ledge stops a hero who walks, is climbed by a jump, and is left by walking off", () => {
  const fight = onRelief({ ledges: [LEDGE] });
  const { hero } = fight;
  walk(fight, 30);
  expect(hero).toMatchObject({ x: LEDGE.left - hero.stats.radius, z: 0 });

  fight.step({ jump: true });
  walk(fight, 45);
  expect(hero).toMatchObject({ z: 64, floorZ: 64 });

  walk(fight, 60);
  expect([hero.z, hero.floorZ, hitsOn(fight)]).toEqual([0, 0, []]);
});

test("a Ring passes below a hero on a ledge", () => {
  const hits = [fromHome(0), fromHome(150)].map((place) => {
    const fight = onRelief({ ledges: [LEDGE] });
    put(fight.hero, place);
    demonstrate(fight, { move: "ring" }, fromHome(-300));
    fight.runBeats(8);
    return hitsOn(fight).length;
  });

  expect(hits).toEqual([1, 0]);
});

test("a pit's edge holds a hero who walks", () => {
  const fight = onRelief({ pits: [PIT] });
  walk(fight, 60);

  expect(fight.hero).toMatchObject({ x: PIT.left - fight.hero.stats.radius, z: 0 });
});

test.each([
  ["jump", (fight) => fight.step({ jump: true, moveX: 1 })],
  ["dash", (fight) => fight.press("dash", { moveX: 1 })],
])(
  "a %s crosses a narrow pit, and one that ends over a wide one is a fall that returns the hero to an edge",
  (_, leap) => {
    const [narrow, wide] = [PIT, { ...PIT, right: PIT.left + 600, top: 0, bottom: 2000 }].map((pit) => {
      const fight = onRelief({ pits: [pit] });
      walk(fight, 20);
      leap(fight);
      walk(fight, 100);
      return fight;
    });

    expect(narrow.hero.x).toBeGreaterThan(PIT.right);
    expect(hitsOn(narrow)).toEqual([]);
    expect(hitsOn(wide)).toMatchObject([{ move: "fall", damage: wide.rules.campaign.fallDamage }]);
    expect(wide.hero).toMatchObject({ x: PIT.left - wide.hero.stats.radius, z: 0 });
  },
);

const RAISED_ROOMS = ROOMS.filter(({ name, batches }) => batches && layoutOf(name).terrain.relief);

test("in every room with height, walkers keep off ledges and pits, even when shoved, and come to see a hero on the floor", () => {
  for (const { name } of RAISED_ROOMS) {
    const fight = runIn(name);
    const { world, hero } = fight;
    const ground = blockedBy(world.terrain, "both");
    const seers = new Set();
    hero.graceTick = Infinity;
    put(hero, { x: 440, y: world.terrain.bottom });
    for (let beat = 0; beat < 40; beat++) {
      fight.runBeats(1);
      for (const enemy of world.enemies.filter(({ kind }) => kind !== "moth" && kind !== "dial")) {
        expect(clearanceAt(enemy, ground), name).toBeGreaterThan(enemy.radius - 1);
        if (!isCoverBetween(enemy, hero, world.terrain)) seers.add(enemy.id);
        if (beat < 12) Object.assign(enemy, { shoveX: -150, shoveY: beat % 2 ? 200 : -200 });
      }
    }

    const walkers = world.enemies.filter(({ kind }) => kind !== "moth" && kind !== "dial");
    expect(walkers.filter(({ id }) => !seers.has(id)).length, name).toBe(0);
  }
});
