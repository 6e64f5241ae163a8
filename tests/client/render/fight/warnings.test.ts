import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SHAPES, UNIT } from "../../../../client/render/fight/art/shapes.ts";
import { drawSideHitboxEdges, drawSideHitboxFill } from "../../../../client/render/fight/attacks/side-hitboxes.ts";
import { drawTopHitboxFill } from "../../../../client/render/fight/attacks/top-hitboxes.ts";
import { INK_TINT } from "../../../../client/render/fight/batch.ts";
import { enemyLook, weaponLook } from "../../../../client/render/looks.ts";
import { plannedFlight } from "../../../../content/catalog.ts";
import { blankShot, placeShot } from "../../../../shared/space/flight.ts";
import { hitboxCovers } from "../../../../shared/space/hitbox.ts";
import { enemyWith, hitboxWith, renderer, rules, sceneOf, viewWith } from "./renderer.ts";

const PLANE = { left: 0, right: 5000, top: 0, bottom: 2000, cover: [] };
const RING = { move: "combo3", strength: "boss", shape: "ring", reach: 240, height: 40 };

function drawn(draw, subject, changes) {
  const scene = sceneOf(viewWith(changes));
  draw(scene, subject);
  return scene.sprites;
}

function barCovers({ x, y, angle, scaleX, scaleY }, point) {
  const along = (point.x - x) * Math.cos(angle) + (point.y - y) * Math.sin(angle);
  const aside = (point.y - y) * Math.cos(angle) - (point.x - x) * Math.sin(angle);
  return along >= 0 && along <= scaleX * UNIT && Math.abs(aside) <= (scaleY * UNIT) / 2;
}

const bars = (hitbox, changes) =>
  drawn(drawSideHitboxFill, hitbox, changes).filter(({ shape }) => shape === SHAPES.bar);
const count = (sprites, shape) => sprites.filter((sprite) => sprite.shape === shape).length;
/** Never a whole number, so that no point falls exactly on an edge. */
const offset = fc.integer({ min: -300, max: 300 }).map((px) => px + 0.37);

describe("a hitbox's warning", () => {
  test("marks exactly the ground that the hitbox covers, whichever way it points on the plane", () => {
    const property = fc.property(
      fc.integer({ min: 0, max: 359 }),
      fc.integer({ min: 60, max: 400 }),
      offset,
      offset,
      (degrees, reach, dx, dy) => {
        const angle = (degrees * Math.PI) / 180;
        const hitbox = hitboxWith({ dirX: Math.cos(angle), dirY: Math.sin(angle), reach, halfWidth: 120 });
        const point = { x: hitbox.x + dx, y: hitbox.y + dy, z: 0 };
        const marked = drawn(drawTopHitboxFill, hitbox, { tick: 315, terrain: PLANE });
        expect(marked.some((bar) => barCovers(bar, point))).toBe(hitboxCovers(hitbox, point));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test.each([
    ["box facing left", {}],
    ["box facing right", { dirX: 1 }],
    ["ring", RING],
  ])("marks exactly the stretch of a lane that a %s covers", (_, changes) => {
    const hitbox = hitboxWith(changes);
    const marked = bars(hitbox, { tick: 315 });
    for (let x = hitbox.x - 300.5; x < hitbox.x + 300; x++) {
      const point = { x, y: hitbox.y, z: 0 };
      expect(marked.some((bar) => barCovers(bar, point))).toBe(hitboxCovers(hitbox, point));
    }
  });

  test.each([
    [300, 0],
    [315, 0.5],
    [329.5, 29.5 / 30],
    [330, 1],
  ])("at tick %d is filled by %d, so that it is full on the beat", (tick, share) => {
    const [whole, filled] = bars(hitboxWith(), { tick });
    expect(whole.tint).toBe(INK_TINT);
    expect(filled.scaleX / whole.scaleX).toBeCloseTo(share);
  });

  test("stays whole until the hitbox has connected, and goes soon after", () => {
    expect(bars(hitboxWith(), { tick: 337 })[1].alpha).toBe(1);
    expect(bars(hitboxWith(), { tick: 345 })).toEqual([]);
  });

  test("goes when its attack is cancelled", () => {
    expect(bars(hitboxWith({ cancelTick: 310 }), { tick: 318 })).toEqual([]);
  });

  test("says to jump only what a jump clears", () => {
    const hints = (height) =>
      count(drawn(drawSideHitboxEdges, hitboxWith({ ...RING, height }), { tick: 315 }), SHAPES.chevron);
    expect(hints(rules.hero.jump.height - 1)).toBeGreaterThan(0);
    expect(hints(rules.hero.jump.height)).toBe(0);
  });

  test("has thorns by the strength that was snapshotted, whatever the phase has become", () => {
    const thorns = (strength, phase) =>
      count(drawn(drawSideHitboxEdges, hitboxWith({ strength }), { tick: 315, phase }), SHAPES.thorn);
    expect(thorns("strong", "future")).toBeGreaterThan(0);
    expect(thorns("weak", "past")).toBe(0);
  });
});

describe("shots", () => {
  const shooter = (act) => {
    const kind = act === "bolt" ? "ranged" : "boss";
    return enemyWith({ kind, act, actTick: 300, actEndTick: 330 });
  };
  const volley = (move, strength) => ({
    ...plannedFlight(shooter(move), rules),
    id: 21,
    source: 9,
    move,
    strength,
    spent: 0,
  });
  const { bolt } = enemyLook("ranged").attacks;
  const { stream, wave, twoWay } = enemyLook("boss").attacks;
  const KINDS = [
    ["bolt", "strong", bolt.shot],
    ["bolt", "weak", bolt.weakShot],
    ["stream", "boss", stream.shot],
    ["wave", "boss", wave.shot],
    ["twoWay", "boss", twoWay.shot],
  ];
  const shown = (changes) => renderer()(viewWith({ heroes: [], ...changes })).sprites;

  test("each have a shape of their own", () => {
    const paths = [...KINDS.map(([, , art]) => art), weaponLook("burst").shot].map(
      ({ centre }) => centre.steps[0].path,
    );
    expect(new Set(paths).size).toBe(paths.length);
  });

  test.each(KINDS)("a %s launched %s is drawn where it is and as tall, in either phase", (move, strength, art) => {
    const flight = volley(move, strength);
    const shot = blankShot();
    placeShot(flight, 0, 350.5, shot);
    for (const phase of ["past", "future"]) {
      const sprite = shown({ volleys: [flight], tick: 350.5, phase }).find(({ shape }) => shape === art.body);
      expect(sprite).toMatchObject({ x: shot.x, y: shot.y - shot.z });
      expect((sprite.scaleY * (art.centre.bottom - art.centre.top)) / 2).toBeGreaterThanOrEqual(
        flight.halfHeight * 0.8,
      );
      expect((sprite.scaleY * (art.centre.bottom - art.centre.top)) / 2).toBeLessThanOrEqual(flight.halfHeight);
    }
  });

  test.each(KINDS)(
    "a %s that will be %s is shown, on the beat and until it leaves, at the place it leaves from",
    (move, strength, art) => {
      const flight = volley(move, strength);
      const phase = strength === "weak" ? "past" : "future";
      const origin = { shape: art.outline, x: flight.x, y: flight.y - flight.z };
      expect(shown({ enemies: [shooter(move)], tick: 330, phase })).toContainEqual(expect.objectContaining(origin));
      expect(shown({ volleys: [flight], tick: flight.launchTick - 1 })).toContainEqual(expect.objectContaining(origin));
    },
  );

  test("a two-way barrage is announced on both sides, and a wave on one", () => {
    const sides = (move) =>
      new Set(
        shown({ enemies: [shooter(move)], tick: 315 })
          .filter(({ shape }) => shape === SHAPES.chevron)
          .map(({ x }) => Math.sign(x - 2100)),
      );
    expect(sides("twoWay")).toEqual(new Set([-1, 1]));
    expect(sides("wave")).toEqual(new Set([-1]));
  });

  test("a spent shot is not drawn", () => {
    expect(shown({ volleys: [{ ...volley("bolt", "strong"), spent: 1 }], tick: 350 })).toEqual([]);
  });
});
