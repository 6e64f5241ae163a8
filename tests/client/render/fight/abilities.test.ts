import { expect, test } from "vitest";
import { EFFECT_SHAPES } from "../../../../client/render/fight/art/effect-shapes.ts";
import { SHAPES, UNIT } from "../../../../client/render/fight/art/shapes.ts";
import { atlasShapes } from "../../../../client/render/fight/atlas/contents.ts";
import { abilityIcon, enemyLook, LOOKS } from "../../../../client/render/looks.ts";
import { orbitalAt } from "../../../../content/abilities/orbitals/blades.ts";
import { BLADE } from "../../../../content/abilities/orbitals/look.ts";
import { ABILITIES } from "../../../../content/catalog.ts";
import { AFFIXES, VARIANTS } from "../../../../content/enemies/chaser/figures.ts";
import { encloses } from "../../../../shared/space/loops.ts";
import { TempoMap } from "../../../../shared/time/tempo-map.ts";
import { tickToMs } from "../../../../shared/time/ticks.ts";
import { arenaWith, heroHolding, planeRenderer, rules, spritesOf } from "./plane.ts";
import { EVERY_SHAPE, isSound, renderedRun } from "./renderer.ts";

const atlas = EVERY_SHAPE;
const keyOf = ({ shape, x, y, angle, scaleX }) => [atlas.indexOf(shape), x, y, angle, scaleX].join();

/** What the event adds to the picture so many ticks on, leaving out its colour. */
function addedBy(ability, ticks) {
  const fired = { type: "ability", t: tickToMs(300), id: 1, ability, x: 900, y: 500, toX: 990, toY: 420, radius: 120 };
  const [without, withIt] = [[], [fired]].map((events) => {
    const draw = planeRenderer({ options: { quality: "low" } });
    draw(arenaWith(), { events });
    return draw(arenaWith({ tick: 300 + ticks })).sprites.map(keyOf);
  });
  return withIt.filter((key) => !without.includes(key));
}

test.each(ABILITIES.ids)("%s draws something when it fires, even at low quality, and then clears", (ability) => {
  expect(addedBy(ability, 5)).not.toEqual([]);
  expect(addedBy(ability, 80)).toEqual([]);
});

test("no two abilities with looks of their own look alike, even without colour", () => {
  const ids = [...LOOKS.abilities.keys()];
  expect(new Set(ids.map((ability) => addedBy(ability, 5).join(" "))).size).toBe(ids.length);
  expect(new Set(ids.map(abilityIcon)).size).toBe(ids.length);
});

test("Orbitals are drawn where they cut", () => {
  const hero = heroHolding(["orbitals"], { tick: 317 });
  const blades = spritesOf(planeRenderer()(arenaWith({ heroes: [hero] })), BLADE);
  const places = Array.from(
    { length: rules.abilities.orbitals.count },
    (_, index) => orbitalAt(hero, index, rules, new TempoMap()).x,
  );
  expect(blades.map(({ x }) => x)).toEqual(places);
});

test.each([
  ["blur", { shield: 20 }, EFFECT_SHAPES.bubble],
  ["barrier", { counters: { barrier: 1 } }, EFFECT_SHAPES.hexagon],
  ["secondWind", { counters: { secondWind: 1 } }, SHAPES.footRing],
  ["fury", { counters: { fury: 1 } }, SHAPES.thorn],
  ["bloodlust", { counters: { bloodlust: 1 } }, SHAPES.thorn],
])("%s shows on the hero once it has a shield, a charge or a stack", (ability, changes, mark) => {
  const countWith = (held) =>
    spritesOf(planeRenderer()(arenaWith({ heroes: [heroHolding([ability], held)] })), mark).length;
  expect([countWith({}), countWith(changes)]).toEqual([0, 1]);
});

test("a Magic Abyss field is filled inside its outline, and not in its notch", () => {
  const outline = [
    [100, 100],
    [200, 100],
    [200, 250],
    [300, 250],
    [300, 100],
    [400, 100],
    [400, 300],
    [100, 300],
  ].map(([x, y]) => ({ x, y }));
  const frame = planeRenderer()(
    arenaWith({ heroes: [], fields: [{ id: 30, source: 1, outline, startTick: 290, endTick: 400 }] }),
  );
  const bands = spritesOf(frame, SHAPES.bar).filter(({ y }) => y % 10 === 5);
  expect(bands).toHaveLength(15 * 2 + 5);
  for (const { x, y, scaleX } of bands) expect(encloses(outline, { x: x + (scaleX * UNIT) / 2, y })).toBe(true);
});

test("every sprite of a crowded run with all the abilities is in the atlas, and has a place, a colour and an opacity", () => {
  const sorts = [...VARIANTS.slice(1), ...AFFIXES].map((sort) => [sort, { fromRound: 1 }]);
  const tuning = {
    survival: { rounds: 2, firstRoundBars: 1, lastRoundBars: 6, chasersPerBar: 12 },
    enemies: { chaser: { hp: 400, ...Object.fromEntries(sorts) } },
    abilities: Object.fromEntries(ABILITIES.ids.map((ability) => [ability, { forced: 1 }])),
  };
  const known = new Set(atlasShapes([enemyLook("chaser")]));

  let firings = 0;
  for (const { sprites, frame } of renderedRun({ mode: "survival", party: 2, tuning }, {}, 5)) {
    expect(sprites.filter((sprite) => !isSound(sprite, known))).toEqual([]);
    firings += frame.events.filter(({ type }) => type === "ability").length;
  }
  expect(firings).toBeGreaterThan(50);
});
