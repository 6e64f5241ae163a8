import { describe, expect, test } from "vitest";
import { EFFECT_SHAPES } from "../../../../client/render/fight/art/effect-shapes.ts";
import { LARGE, SHAPES, UNIT } from "../../../../client/render/fight/art/shapes.ts";
import { drawTopHitboxFill } from "../../../../client/render/fight/attacks/top-hitboxes.ts";
import { plannedFlight } from "../../../../content/catalog.ts";
import { AFFIX_ART } from "../../../../content/enemies/chaser/look/affix-art.ts";
import { CHASERS } from "../../../../content/enemies/chaser/look/art.ts";
import { AFFIXES, VARIANTS } from "../../../../content/enemies/chaser/figures.ts";
import { anchor } from "../../../../content/heroes/wanderer/look/art.ts";
import { PHASES } from "../../../../shared/protocol/names.ts";
import { hitboxCovers } from "../../../../shared/space/hitbox.ts";
import { tickToMs } from "../../../../shared/time/ticks.ts";
import { arenaWith, CHASER_MOVES, chaserWith, heroHolding, planeRenderer, rules, spritesOf } from "./plane.ts";
import { EVERY_SHAPE, HERO_SKINS, hitboxWith, sceneOf } from "./renderer.ts";

const NOW = tickToMs(300);
const { body } = CHASERS.plain.strong;
const atlas = EVERY_SHAPE;
const alone = (changes, view = {}) => planeRenderer()(arenaWith({ enemies: [chaserWith(changes)], ...view }));
const shapesOf = ({ sprites }) => [...new Set(sprites.map(({ shape }) => atlas.indexOf(shape)))].sort().join();

describe("a chaser", () => {
  test("of each variant, affix, strength, rank and condition is told apart by shapes, not by tint", () => {
    const marks = [
      ...[undefined, ...AFFIXES].map((affix) => ({ affix })),
      ...[{ affix: "warded", invulnerableTick: 400 }, { size: 2.2 }],
      ...[{ burnTick: 400 }, { chillTick: 400 }, { frozenTick: 400 }],
    ];
    const looks = VARIANTS.flatMap((variant) =>
      PHASES.flatMap((born) => marks.map((mark) => shapesOf(alone({ variant, born, ...mark }, { tick: 307 })))),
    );
    expect(new Set(looks).size).toBe(looks.length);
  });

  test.each(CHASER_MOVES)("rears up for its %s, comes down on the beat, and follows through from there", (move) => {
    const bodyOf = (changes, tick) => spritesOf(alone({ faceX: 1, ...changes }, { tick }), body)[0];
    const winding = { act: move, actTick: 300, actEndTick: 330 };
    expect(bodyOf(winding, 325).scaleY).toBeGreaterThan(1.1);
    expect(bodyOf(winding, 330).scaleY).toBeLessThan(0.9);
    expect(bodyOf({ lastMove: move, lastMoveTick: 330 }, 330).angle).toBeCloseTo(bodyOf(winding, 330).angle);
  });

  test("stands before those further up the picture, but never before the player's hero", () => {
    const enemies = [520, 480, 500].map((y, index) => chaserWith({ id: 9 + index, x: 800, y }));
    const frame = planeRenderer()(arenaWith({ enemies }));
    const order = frame.sprites.filter(({ shape }) => shape === body || shape === anchor);
    expect(order.map(({ shape, y }) => (shape === body ? y : "hero"))).toEqual([480, 500, 520, "hero"]);
  });

  test.each([
    ["is killed shatters and pays", { events: [{ type: "death", t: NOW, id: 9 }] }, {}, SHAPES.shard, 1],
    [
      "is left at a round's end dissolves unpaid",
      {},
      { upgradeStep: { startTick: 301, deadlineTick: 999 } },
      SHAPES.glint,
      0,
    ],
  ])("that %s, and then is gone", (_, extra, changes, debris, coins) => {
    const draw = planeRenderer();
    draw(arenaWith({ enemies: [chaserWith()] }));
    draw(arenaWith({ tick: 301, ...changes }), extra);
    const later = draw(arenaWith({ tick: 330, ...changes }));
    expect(spritesOf(later, debris)).not.toEqual([]);
    expect(spritesOf(later, EFFECT_SHAPES.coin)).toHaveLength(coins);
    expect(draw(arenaWith({ tick: 420, ...changes })).sprites.filter(({ x }) => x > 920)).toEqual([]);
  });
});

test("a hail of hits on 150 chasers shows a few numbers and a few sparks", () => {
  const enemies = Array.from({ length: 150 }, (_, index) =>
    chaserWith({ id: 9 + index, x: 100 * (index % 15), y: 100 * Math.floor(index / 15) }),
  );
  const events = enemies.map(({ id }) => ({
    type: "hit",
    t: NOW,
    source: 1,
    target: id,
    move: "shoot",
    damage: 1,
    strength: "strong",
  }));
  const frame = planeRenderer()(arenaWith({ enemies }), { events });
  expect(frame.texts.filter(({ kind }) => kind === "digit")).toHaveLength(8);
  expect(spritesOf(frame, SHAPES.shield)).toHaveLength(3);
});

describe.each([0, 0.9, 1.57, 2.5, -1.57, -2.2])("at a heading of %f radians", (heading) => {
  const [dirX, dirY] = [Math.cos(heading), Math.sin(heading)];

  test("a hitbox's warning is full on its beat, over exactly the ground that it hits", () => {
    const hitbox = hitboxWith({ move: "claw", x: 500, y: 500, dirX, dirY });
    const fieldAt = (tick) => {
      const scene = sceneOf(arenaWith({ tick }), { rules });
      drawTopHitboxFill(scene, hitbox);
      return scene.sprites.at(-1);
    };
    const { x, y, angle, scaleX, scaleY } = fieldAt(330);
    expect(fieldAt(315).scaleX).toBeCloseTo(scaleX / 2);
    for (const along of [-0.02, 0.02, 0.98, 1.02]) {
      for (const across of [-0.52, -0.48, 0.48, 0.52]) {
        const [u, v] = [along * scaleX * UNIT, across * scaleY * UNIT];
        const place = {
          x: x + u * Math.cos(angle) - v * Math.sin(angle),
          y: y + u * Math.sin(angle) + v * Math.cos(angle),
          z: 0,
        };
        expect(hitboxCovers(hitbox, place)).toBe(along > 0 && along < 1 && Math.abs(across) < 0.5);
      }
    }
  });

  test("a strike flings the anchor that way, and sweeps out to its real reach", () => {
    const frame = planeRenderer()(
      arenaWith({ heroes: [heroHolding([], { faceX: dirX, faceY: dirY, attack: "strike1", attackTick: 300 })] }),
    );
    const [{ angle, scaleX }] = spritesOf(frame, anchor);
    const [sweep] = spritesOf(frame, EFFECT_SHAPES.sweep);
    expect(Math.cos(angle - heading) * Math.sign(scaleX)).toBeGreaterThan(0.99);
    expect(Math.cos(sweep.angle - heading)).toBeGreaterThan(0.9);
    expect(sweep.scaleX * LARGE).toBeCloseTo(rules.hero.strike.reach);
    expect(spritesOf(frame, HERO_SKINS.back.attachments.at(-2).part)).toHaveLength(Number(dirY < -0.8));
  });
});

test.each(PHASES)("a spawn mark shows that its group is born in the %s", (born) => {
  const warnings = [{ id: 30, kind: "chaser", born, x: 300, y: 300, radius: 70, startTick: 280, spawnTick: 340 }];
  const frame = planeRenderer()(arenaWith({ warnings }));
  expect(PHASES.filter((era) => spritesOf(frame, EFFECT_SHAPES[era]).length > 0)).toEqual([born]);
});

test("a seed is seen where it lies for as long as it can hurt", () => {
  const flight = plannedFlight(chaserWith({ act: "seed", actEndTick: 0 }), rules);
  const volleys = [{ ...flight, id: 30, source: 9, move: "seed", strength: "strong", spent: 0 }];
  const burrsAt = (tick) => spritesOf(planeRenderer()(arenaWith({ tick, volleys })), AFFIX_ART.burr);
  expect(burrsAt(flight.lingerTicks)).toMatchObject([{ x: 1000 - flight.range }]);
  expect(burrsAt(flight.lingerTicks + 600)).toEqual([]);
});

describe("a field full of seeds", () => {
  const lyingAt = (x, id) => {
    const flight = plannedFlight(
      chaserWith({ x: x + rules.enemies.chaser.sowing.range, act: "seed", actEndTick: 0 }),
      rules,
    );
    return { ...flight, id, source: 9, move: "seed", strength: "strong", spent: 0 };
  };
  const placesOf = (frame, shape) => spritesOf(frame, shape).map(({ x }) => Math.round(x));

  test("shows each one beside the hero, with a ring over the horde, and one of a far heap", () => {
    const frame = planeRenderer()(arenaWith({ volleys: [850, 852, 1300, 1302, 1400].map(lyingAt) }));
    expect(placesOf(frame, AFFIX_ART.burr)).toEqual([1400, 1302, 852, 850]);
    expect(placesOf(frame, SHAPES.ring).filter((x) => x > 810)).toEqual([852, 850]);
  });

  test("warns of the eight that will pass nearest the hero", () => {
    const sowerAt = (y, id) =>
      chaserWith({ id: 40 + id, y, affix: "sowing", act: "seed", actTick: 290, actEndTick: 320 });
    const rows = Array.from({ length: 12 }, (_, row) => 940 - 40 * row);
    const frame = planeRenderer()(arenaWith({ enemies: rows.map(sowerAt) }));
    expect(new Set(spritesOf(frame, SHAPES.chevron).map(({ y }) => y))).toEqual(new Set(rows.slice(4)));
  });
});
