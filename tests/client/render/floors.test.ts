import { describe, expect, test } from "vitest";
import { Camera } from "../../../client/render/camera.ts";
import { SHAPES } from "../../../client/render/fight/art/shapes.ts";
import { TERRAIN_SIGNS } from "../../../client/render/fight/art/terrain-signs.ts";
import { onFloors } from "../../../client/render/fight/on-floors.ts";
import { drawTerrainMarks } from "../../../client/render/fight/terrain-marks.ts";
import { findAboveAndBelow } from "../../../client/render/hud/heights.ts";
import { paletteFor } from "../../../client/render/palette.ts";
import { fitViewport } from "../../../client/render/viewport.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { LONG_AGO, TICK_MS } from "../../../shared/time/ticks.ts";
import { enemyWith, heroWith, hitboxWith, renderer, rules, sceneOf, viewWith } from "./fight/renderer.ts";

const GROUND = viewWith().terrain.top;
const DECK = { left: 1800, right: 2400, z: 400, solid: false, era: undefined, rise: 0, cycleBeats: 8, offsetBeats: 0 };
const NOTHING = { pits: [], currents: [], barriers: [], breakables: [], rubble: [], priorEraTicks: [] };

function viewOn(deck, { features = {}, ...changes } = {}) {
  const all = { ...NOTHING, platforms: [{ ...DECK, ...deck }], era: "past", eraTick: LONG_AGO, ...features };
  return viewWith({ terrain: { ...viewWith().terrain, features: all }, ...changes });
}

describe("a floor of one era", () => {
  const { danger } = paletteFor(false);
  function marksOf(era, changes) {
    const scene = sceneOf(viewOn({ era }, changes));
    drawTerrainMarks(scene);
    const strokes = scene.sprites.filter(({ shape }) => shape !== TERRAIN_SIGNS[era]);
    return {
      hasSign: strokes.length < scene.sprites.length,
      isDashed: strokes.length > 20,
      isFalling: strokes.some(({ shape, tint }) => shape === SHAPES.chevron && tint === danger),
    };
  }
  const anchor = { x: 2000, y: 300, cause: "periodic", announcedTick: 200, dueTick: 400 };

  test.each([
    ["is outlined while it is away", "future", {}, true, false],
    ["has only an edge while it stands", "past", {}, false, false],
    ["is outlined while an anchor is due", "past", { anchor: { ...anchor, held: false } }, true, false],
    ["is safe again once the anchor is held", "past", { anchor: { ...anchor, held: true } }, false, false],
    ["is seen to fall between a flip and its going", "past", { features: { era: "future", eraTick: 330 } }, true, true],
  ])("%s", (_, era, changes, isDashed, isFalling) => {
    expect(marksOf(era, changes)).toEqual({ hasSign: true, isDashed, isFalling });
  });
});

describe("a fight on a platform", () => {
  const fightAt = (z) => ({
    heroes: [heroWith({ z, floorZ: z })],
    enemies: [enemyWith({ z, floorZ: z })],
    hitboxes: [hitboxWith({ z })],
  });

  test("is drawn as it is on the ground, with its shadows and warnings, but higher", () => {
    const low = renderer()(viewOn({}, fightAt(0))).sprites;
    const high = renderer()(viewOn({}, fightAt(DECK.z))).sprites;

    expect(low.length).toBeGreaterThan(20);
    expect(high.map(({ y }) => Math.round(y + DECK.z))).toEqual(low.map(({ y }) => Math.round(y)));
  });

  test("keeps a jumping hero's shadow on the platform", () => {
    const view = viewOn({}, { heroes: [heroWith({ z: DECK.z + 60, floorZ: DECK.z })] });

    expect(onFloors(view, new TempoMap()).heroes[0]).toMatchObject({ y: GROUND - DECK.z, z: 60 });
  });

  test("keeps apart the names of heroes who are at different heights", () => {
    const heroes = [0, 10, 25, 40].map((up, seat) => heroWith({ id: seat + 1, z: DECK.z + up, floorZ: DECK.z }));
    const draw = renderer({ seats: heroes.map((_, seat) => ({ seat, name: `Hero ${seat}` })) });
    draw(viewOn({}, { heroes }));
    const ys = draw(viewOn({}, { heroes, tick: 360 })).texts.map(({ y }) => y);
    const gaps = ys.sort((a, b) => a - b).flatMap((y, index) => (index > 0 ? y - ys[index - 1] : []));

    expect(gaps).toHaveLength(3);
    expect(Math.min(...gaps)).toBeGreaterThan(13);
  });

  test("has a pointer to an enemy that is behind the panels or under the picture, and to none in plain sight", () => {
    const seen = { left: 1500, right: 2500, top: GROUND - 800, bottom: GROUND - 300 };
    const enemies = [0, 400, 720].map((floorZ) => enemyWith({ floorZ }));

    expect(findAboveAndBelow(viewWith({ enemies, heroes: [] }), seen).map(({ y }) => GROUND - y)).toEqual([0, 720]);
  });
});

describe("the camera on a climb", () => {
  const frameOf = (heroes, heroId) => ({
    runKey: "run",
    rules,
    tempo: new TempoMap(),
    view: viewOn({}, { heroes }),
    heroId,
  });

  test.each([
    ["a desktop", 1280, 720],
    ["a phone on its side", 844, 330],
    ["an upright phone", 390, 844],
  ])("keeps a hero's head and feet in the picture of %s, up a stair and down a fall", (_, width, height) => {
    const viewport = fitViewport(width, height, rules.camera);
    const { zoom } = rules.camera;
    const camera = new Camera();
    const stair = Array.from({ length: 8 * 20 }, (__, tick) => ({
      floorZ: Math.floor(tick / 20) * 90,
      z: Math.floor(tick / 20) * 90 + 110 * Math.sin(((tick % 20) / 20) * 2.2),
    }));
    const fall = Array.from({ length: 37 }, (__, tick) => ({ floorZ: 720, z: 720 - tick * 20 }));
    for (const place of [...stair, ...fall]) {
      const hero = heroWith(place);
      camera.update(frameOf([hero], 1), undefined, TICK_MS, viewport.centreY / zoom);
      const feet = viewport.centreY + (GROUND - hero.z - camera.y) * zoom;

      expect(feet - hero.stats.height * zoom).toBeGreaterThan(70);
      expect(feet).toBeLessThan(viewport.height);
    }
  });

  test("follows a player's own hero, and for a spectator the highest", () => {
    const heroes = [heroWith({ id: 1 }), heroWith({ id: 2, z: DECK.z, floorZ: DECK.z })];
    const riseFor = (heroId) => {
      const camera = new Camera();
      camera.update(frameOf(heroes, heroId), undefined, TICK_MS);
      return camera.rise;
    };

    expect([1, 2, undefined].map(riseFor)).toEqual([0, DECK.z, DECK.z]);
  });
});
