import { expect, test } from "vitest";
import { BLOCK_RISE, COVER } from "../../../../client/render/fight/art/cover.ts";
import { EFFECT_SHAPES } from "../../../../client/render/fight/art/effect-shapes.ts";
import { SHAPES, UNIT } from "../../../../client/render/fight/art/shapes.ts";
import { CameraShake } from "../../../../client/render/fight/effects/camera-shake.ts";
import { FightRenderer } from "../../../../client/render/fight/fight-renderer.ts";
import { BLAZE } from "../../../../content/attacks/beam/look.ts";
import { SPOUT } from "../../../../content/attacks/geyser/look.ts";
import { blankShot, placeShot } from "../../../../shared/space/flight.ts";
import { flownAt } from "../../../../shared/space/shot-contact.ts";
import { heroHolding, spritesOf } from "./plane.ts";
import { HERO_SKINS, hitboxWith, sceneOf, signOf } from "./renderer.ts";
import { roomEnemyWith, roomRenderer, roomWith, rules, seekerWith, volleyWith } from "./room.ts";

const shown = (changes, always = {}) => roomRenderer(always)(roomWith({ heroes: [], ...changes }));
const spiral = { count: 20, gapTicks: 1.5, turnCos: Math.cos(Math.PI / 10), turnSin: Math.sin(Math.PI / 10) };
const block = { left: 960, right: 1040, top: 400, bottom: 480 };
const strip = (move, changes = {}) => hitboxWith({ move, x: 800, y: 440, reach: 400, halfWidth: 85, ...changes });

test.each(["rain", "volley"])("each unspent shot of %s is drawn where the simulation has it", (move) => {
  const volley = volleyWith(move, { ...spiral, spent: 1 });
  const sprites = spritesOf(shown({ volleys: [volley] }), signOf(move));
  const shot = blankShot();
  expect(sprites).toHaveLength(19);
  sprites.forEach(({ x, y }, index) => {
    placeShot(volley, index + 1, 300, shot);
    expect([x, y]).toEqual([shot.x, shot.y - shot.z]);
  });
});

test("an attack looks the same whoever makes it, and like no other", () => {
  const looksBy = (strength) =>
    [
      ...["rain", "volley", "ring"].map((move) => ({ volleys: [volleyWith(move, { strength })] })),
      ...["lunge", "beam"].map((move) => ({ hitboxes: [strip(move, { strength, startTick: 280 })] })),
      { seekers: [seekerWith({ strength })] },
    ].map((attack) => shown(attack).sprites);
  expect(looksBy("weak")).toEqual(looksBy("boss"));
  const shapes = looksBy("boss").map((sprites) => new Set(sprites.map(({ shape }) => shape)));
  for (const own of shapes)
    for (const other of shapes) expect([...own].every((shape) => other.has(shape))).toBe(own === other);
});

test("at low quality 500 shots are 500 sprites", () => {
  const volleys = Array.from({ length: 25 }, (_, id) => volleyWith("rain", { ...spiral, launchTick: 200 + id }));
  expect(shown({ volleys }, { options: { quality: "low" } }).sprites).toHaveLength(500);
});

test("a shot bursts where it meets cover, and is not seen beyond it or far outside the room", () => {
  const at = (tick, cover) => shown({ tick, cover, volleys: [volleyWith("rain")] });
  expect(spritesOf(at(279, [block]), signOf("rain"))).toHaveLength(1);
  expect(spritesOf(at(283, [block]), signOf("rain"))).toEqual([]);
  expect(Math.abs(spritesOf(at(283, [block]), SHAPES.burst)[0].x - block.left)).toBeLessThan(2.5);
  expect(at(340, [block]).sprites).toEqual(shown({ cover: [block] }).sprites);
  expect(at(589, []).sprites).not.toEqual([]);
  expect(at(620, []).sprites).toEqual([]);
});

test("a Ring is drawn at the radius at which it hurts, and only in the room", () => {
  const ring = volleyWith("ring", { launchTick: 0, radius: 8 });
  const band = spritesOf(shown({ volleys: [ring] }, { options: { quality: "low" } }), SHAPES.bar);
  expect(band.length).toBeGreaterThan(20);
  for (const { x, y, scaleX } of band) {
    expect(Math.hypot(x - ring.x, y - ring.y) + (scaleX * UNIT) / 2).toBeCloseTo(flownAt(ring, 300));
    expect(Math.abs(y - 440)).toBeLessThan(460);
  }
});

test("a Beam fills to its whole width as it lands, and then blazes", () => {
  const at = (tick) => shown({ tick, hitboxes: [strip("beam")] }, { options: { quality: "low" } });
  expect(at(315).sprites[0].scaleY * UNIT).toBeCloseTo(85);
  expect(at(329.99).sprites[0].scaleY * UNIT).toBeCloseTo(170, 0);
  const blaze = (tick) => spritesOf(at(tick), BLAZE)[0].scaleY * UNIT;
  expect(blaze(329)).toBeLessThan(15);
  expect(blaze(331)).toBeGreaterThan(120);
});

test("a geyser says that it can be jumped, and then spouts", () => {
  const at = (tick) => shown({ tick, hitboxes: [strip("geyser", { reach: 140, height: 40 })] });
  const counts = (tick) => [SHAPES.chevron, SPOUT].map((shape) => spritesOf(at(tick), shape).length > 0);
  expect([counts(315), counts(332)]).toEqual([
    [true, false],
    [false, true],
  ]);
});

test("a Seeker is dimmer if it hunts another hero, but not for a spectator", () => {
  const alpha = (target, always) =>
    spritesOf(shown({ seekers: [seekerWith({ target })] }, always), signOf("seeker"))[0].alpha;
  expect([alpha(1), alpha(2, { heroId: undefined })]).toEqual([1, 1]);
  expect(alpha(2)).toBeLessThan(0.5);
});

test.each(["past", "future"])("cover fills its rectangle in the %s, and cannot hide a hero's feet", (phase) => {
  const rect = { left: 160, right: 400, top: 240, bottom: 400 };
  const blocks = shown({ phase, cover: [rect] }).sprites.filter(({ shape }) =>
    Object.values(COVER[phase]).includes(shape),
  );
  const edge = (pick, side, axis) => pick(...blocks.map((sprite) => sprite[axis] + sprite.shape[side]));
  expect(blocks).toHaveLength(6);
  expect([edge(Math.min, "left", "x"), edge(Math.max, "right", "x")]).toEqual([rect.left, rect.right]);
  expect([edge(Math.min, "top", "y"), edge(Math.max, "bottom", "y")]).toEqual([rect.top - BLOCK_RISE, rect.bottom]);
  expect(BLOCK_RISE).toBeLessThanOrEqual(rules.hero.radius);
});

test("all cover is behind the time anchor, and the player's hero and shots are in front of it", () => {
  const upper = [];
  const scene = sceneOf(roomWith({ cover: [block], volleys: [volleyWith("rain", { dirX: -1 })] }), { rules });
  new FightRenderer(new CameraShake()).draw({ ...scene, above: { draw: (shape) => upper.push(shape) } });
  const isCover = (shape) => Object.values(COVER.past).includes(shape);

  expect(scene.sprites.some(({ shape }) => isCover(shape))).toBe(true);
  expect(upper.some(isCover)).toBe(false);
  expect(upper).toEqual(expect.arrayContaining([signOf("rain"), HERO_SKINS.front.attachments[0].part]));
});

test("cover stands in order of depth with the figures", () => {
  const isCoverLast = (y) =>
    Object.values(COVER.past).includes(
      shown({ cover: [block], enemies: [roomEnemyWith("hound", { y })] }).sprites.at(-1).shape,
    );
  expect([isCoverLast(370), isCoverLast(510)]).toEqual([true, false]);
});

test("a shard's dial runs out with its time, and one that is taken flies to the hero", () => {
  const pickups = [{ id: 5, kind: "shard", x: 500, y: 500, startTick: 0, endTick: 300 }];
  const marks = [20, 150, 280, 300].map((tick) => spritesOf(shown({ tick, pickups }), SHAPES.strip).length);
  expect(marks).toEqual([12, 6, 1, 0]);
  const draw = roomRenderer();
  draw(roomWith(), { events: [{ type: "shard", t: 5000, id: 1, x: 500, y: 500, gold: 2 }] });
  expect(spritesOf(draw(roomWith({ tick: 325 })), EFFECT_SHAPES.crystal)[0].x).toBeGreaterThan(780);
});

test("a dodge's streak lies along the dash", () => {
  const draw = roomRenderer();
  const heroes = [heroHolding([], { slideX: 0, slideY: -9 })];
  draw(roomWith({ heroes }), { events: [{ type: "dodge", t: 5000, id: 1, move: "rain" }] });
  const streaks = spritesOf(draw(roomWith({ heroes, tick: 305 })), SHAPES.streak);
  expect(streaks.map(({ angle }) => angle)).toEqual(Array(3).fill(-Math.PI / 2));
});
