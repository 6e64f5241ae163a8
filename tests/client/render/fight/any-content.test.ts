import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { COVER } from "../../../../client/render/fight/art/cover.ts";
import { BOLLARD, SILL } from "../../../../client/render/fight/art/gate.ts";
import { oval } from "../../../../client/render/fight/art/paths.ts";
import { flat, part } from "../../../../client/render/fight/art/shape.ts";
import { LARGE, SHAPES, UNIT } from "../../../../client/render/fight/art/shapes.ts";
import { atlasShapes, shapesIn } from "../../../../client/render/fight/atlas/contents.ts";
import { DEFAULT_SHOT } from "../../../../client/render/fight/attacks/attack-look.ts";
import { enemyLook, LOOKS, weaponLook } from "../../../../client/render/looks.ts";
import { ABILITIES, ENEMIES, HEROES, MODES, MOVE_TYPES, WEAPONS } from "../../../../content/catalog.ts";
import { REACH_BEHIND } from "../../../../shared/space/hitbox.ts";
import { spritesOf } from "./plane.ts";
import { enemyWith, HERO_SKINS, heroWith, hitboxWith, isSound, renderer, viewWith } from "./renderer.ts";
import { volleyWith } from "./room.ts";

const VIEWS = {
  side: (changes) => viewWith({ heroes: [], ...changes }),
  top: (changes) =>
    viewWith({ heroes: [], terrain: { left: 0, right: 5000, top: 0, bottom: 2000, cover: [] }, ...changes }),
};
/** The last is an enemy that has neither a definition nor a look, as in a recording by another version. */
const KINDS = [...ENEMIES.ids, "unknown"];
const movesOf = (type) => [...[...MOVE_TYPES].filter(([, each]) => each === type).map(([move]) => move), "unknown"];

describe.each(Object.keys(VIEWS))("in the %s view", (name) => {
  const viewOf = VIEWS[name];

  test.each(KINDS)("a %s arrives, attacks, is hit and dies, all from its own atlas", (kind) => {
    const atlas = new Set(atlasShapes([enemyLook(kind)]));
    const body = new Set(shapesIn(enemyLook(kind)));
    const draw = renderer();
    const enemy = (changes) => [enemyWith({ kind, state: "fight", hp: 1, ...changes })];
    const hit = { type: "hit", t: 5200, source: 1, target: 9, move: "strike1", damage: 5, strength: "weak" };
    const frames = [
      draw(viewOf({ warnings: [{ id: 8, kind, x: 2100, y: 560, radius: 0, startTick: 280, spawnTick: 305 }] })),
      draw(viewOf({ tick: 305, enemies: enemy() }), { events: [{ type: "spawn", t: 5080, id: 9 }] }),
      draw(viewOf({ tick: 315, enemies: enemy({ act: "unknown", actTick: 305, actEndTick: 330, burnTick: 400 }) }), {
        events: [hit],
      }),
      draw(viewOf({ tick: 320 }), { events: [{ type: "death", t: 5330, id: 9 }] }),
      draw(viewOf({ tick: 335 })),
    ];
    for (const { sprites } of frames) {
      expect(sprites).not.toEqual([]);
      expect(sprites.filter((sprite) => !isSound(sprite, atlas))).toEqual([]);
    }
    for (const { sprites } of frames.slice(1)) expect(sprites.some(({ shape }) => body.has(shape))).toBe(true);
    expect(draw(viewOf({ tick: 700 })).sprites).toEqual([]);
  });

  test.each(KINDS)("a %s visibly winds up a move that its look does not know", (kind) => {
    const poseOf = (changes) =>
      renderer()(viewOf({ tick: 325, enemies: [enemyWith({ kind, state: "fight", ...changes })] })).sprites;
    expect(poseOf({ act: "unknown", actTick: 300, actEndTick: 330 })).not.toEqual(poseOf({ act: "none" }));
  });

  test.each(movesOf("melee"))("a %s hitbox is marked over exactly the stretch that it hits", (move) => {
    const hitbox = hitboxWith({ move });
    const { sprites } = renderer()(viewOf({ tick: 329, hitboxes: [hitbox] }));
    const [{ x, angle, scaleX }] = sprites.filter(({ shape }) => shape === SHAPES.bar);
    expect(x).toBeCloseTo(hitbox.x + REACH_BEHIND);
    expect(x + Math.cos(angle) * scaleX * UNIT).toBeCloseTo(hitbox.x - hitbox.reach);
  });

  test.each(movesOf("shot"))("a %s in flight is drawn where it is", (move) => {
    const volley = volleyWith(move, { x: 2000, y: 560 });
    const maker = ENEMIES.all.find(({ moves = {} }) => move in moves)?.id;
    const { sprites } = renderer()(viewOf({ volleys: [volley], enemies: [enemyWith({ kind: maker, x: 1500 })] }));
    expect(sprites.some(({ x, y }) => Math.abs(x - 2200) < 1 && Math.abs(y - 540) < 40)).toBe(true);
  });

  test("cover is drawn, and a gate's cover is not drawn as a wall", () => {
    const blocksFor = (right) => {
      const view = viewOf({});
      const terrain = { ...view.terrain, cover: [{ left: 2000, right, top: 560, bottom: name === "top" ? 640 : 560 }] };
      return renderer()({ ...view, terrain }).sprites.filter(({ shape }) => Object.values(COVER.past).includes(shape));
    };
    expect(blocksFor(2080)).not.toEqual([]);
    expect(blocksFor(2000)).toEqual([]);
  });
});

test("in the top view a tall shot is drawn as wide as it is, and not as tall", () => {
  const enemies = [enemyWith({ kind: "boss", x: 1500 })];
  const volley = volleyWith("wave", { x: 2000, y: 560, radius: 14, halfHeight: 95 });
  const { shot } = enemyLook("boss").attacks.wave;
  const [{ scaleY }] = spritesOf(renderer()(VIEWS.top({ enemies, volleys: [volley] })), shot.body);
  expect(scaleY * shot.halfHeight).toBeCloseTo(14);
});

test("in the side view a round shot that cannot be jumped shows its whole height", () => {
  const heightOf = (halfHeight) =>
    spritesOf(
      renderer()(VIEWS.side({ volleys: [volleyWith("rain", { x: 2000, y: 560, halfHeight })] })),
      SHAPES.bar,
    ).map(({ scaleX }) => scaleX * UNIT);
  expect([heightOf(200), heightOf(10)]).toEqual([[246], []]);
});

test("a shot keeps its look after its maker has gone", () => {
  const { sprites } = renderer()(
    VIEWS.side({ volleys: [volleyWith("bolt", { x: 2000, y: 560, strength: "strong" })] }),
  );
  expect(sprites.map(({ shape }) => shape)).toContain(enemyLook("ranged").attacks.bolt.shot.body);
});

test("each hero is drawn with its own weapon and its own figures", () => {
  const weapon = { gun: part(flat(oval(0, 0, 9))), shot: DEFAULT_SHOT };
  LOOKS.weapons.set("cannon", weapon);
  const { stats } = heroWith();
  const long = { ...stats, height: stats.height * 2, strike: { ...stats.strike, reach: 300 } };
  const striking = { attack: "strike1", attackTick: 300 };
  const frame = renderer()(
    viewWith({ heroes: [heroWith(striking), heroWith({ ...striking, id: 2, weapon: "cannon", stats: long })] }),
  );
  LOOKS.weapons.delete("cannon");
  expect([weapon, weaponLook("burst")].map(({ gun }) => spritesOf(frame, gun).length)).toEqual([1, 1]);
  expect(spritesOf(frame, SHAPES.ribbonEdge).map(({ scaleX }) => scaleX * LARGE)).toEqual([300, stats.strike.reach]);
  const [tall, usual] = spritesOf(frame, HERO_SKINS.front.attachments[0].part);
  expect(tall.scaleY / usual.scaleY).toBeCloseTo(2);
});

test("the renderer names no enemy, ability, hero, weapon or level", () => {
  // `boss` is also a rank, a strength and a kind of room, `ember` a particle of the weather, and `chain` a part of a pose.
  const ids = [
    ...ENEMIES.ids,
    ...ABILITIES.ids,
    ...HEROES.ids,
    ...WEAPONS.ids,
    ...MODES.all.filter(({ level }) => level).map(({ id }) => id),
  ].filter((id) => !["boss", "ember", "chain"].includes(id));
  const named = globSync("client/render/**/*.ts").flatMap((path) => {
    const source = readFileSync(path, "utf8");
    return ids
      .filter((id) => source.includes(`"${id}"`) || source.includes(`rules.${id}`) || source.includes(`enemies.${id}`))
      .map((id) => `${path}: ${id}`);
  });
  expect(named).toEqual([]);
});

test("in the top view a gate is a row of bollards between two piers until it opens", () => {
  const shapesWhile = (state) =>
    new Set(renderer()(VIEWS.top({ gate: { x: 2960, state, stateTick: 0 } })).sprites.map(({ shape }) => shape));
  const frame = [SILL, COVER.past.wall, SHAPES.disc, SHAPES.glow];
  expect([shapesWhile("sealed"), shapesWhile("open")]).toEqual([
    new Set([...frame, BOLLARD]),
    new Set([...frame, SHAPES.chevron]),
  ]);
});
