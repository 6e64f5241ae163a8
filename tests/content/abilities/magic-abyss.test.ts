import { expect, test } from "vitest";
import { areaOf, encloses, extendTrail } from "../../../shared/space/loops.ts";
import { damagesBy, dummy, emptyRound, lost, runThrough, square } from "../../server/sim/plane.ts";

const withAbyss = () => emptyRound({ abilities: ["magicAbyss"], tuning: { hero: { speed: 300 } } });

function loopsOf(corners) {
  const trail = [];
  return corners.flatMap(([x, y], tick) => extendTrail(trail, { x, y }, tick, 0));
}

test("the trail lasts 8 s: a loop that takes longer does not close", () => {
  const fieldsAfter = (seconds) => {
    const fight = withAbyss();
    runThrough(fight, square(200).slice(0, 3));
    fight.runTicks(Math.round((seconds - 800 / 300) * 60));
    runThrough(fight, [
      [0, -200],
      [-240, -200],
    ]);
    return fight.world.fields.length;
  };

  expect([fieldsAfter(7.7), fieldsAfter(8.3)]).toEqual([1, 0]);
});

test("an open curve, a run there and back, and a tiny loop make no field", () => {
  for (const path of [
    square(200).slice(0, 4),
    [
      [300, 0],
      [0, 0],
      [300, 0],
    ],
    square(30),
  ]) {
    const fight = withAbyss();
    runThrough(fight, path);

    expect(fight.eventsOf("ability")).toEqual([]);
  }
});

test("a figure of eight makes two fields, which hurt what is in each lobe and nothing between them", () => {
  const fight = withAbyss();
  const enemies = [dummy(fight, 340, 100), dummy(fight, 90, 100), dummy(fight, 200, 20), dummy(fight, 200, 180)];
  runThrough(fight, [
    [400, 200],
    [400, 0],
    [40, 180],
    [40, -40],
  ]);

  expect(fight.eventsOf("ability")).toHaveLength(2);
  expect(enemies.map((enemy) => lost(enemy) > 0)).toEqual([true, true, false, false]);
});

test("the larger the loop, the more it deals", () => {
  const [small, middling, large] = [150, 300, 450].map((side) => {
    const fight = withAbyss();
    dummy(fight, 70, 70);
    runThrough(fight, square(side));
    return damagesBy(fight, "magicAbyss")[0];
  });

  expect(middling).toBeGreaterThan(1.5 * small);
  expect(large).toBeGreaterThan(1.2 * middling);
});

test("a hollow in a loop is outside it, and is no part of its area", () => {
  const [loop] = loopsOf([
    [0, -1],
    [0, 3],
    [1, 3],
    [1, 1],
    [2, 1],
    [2, 3],
    [3, 3],
    [3, 0],
    [-1, 0],
  ]);

  expect(areaOf(loop)).toBe(7);
  expect([encloses(loop, { x: 0.5, y: 2 }), encloses(loop, { x: 1.5, y: 2 })]).toEqual([true, false]);
});

test("a loop closes against a wall, where the trail only touches itself", () => {
  expect(
    loopsOf([
      [0, 0],
      [0, 4],
      [2, 4],
      [2, 1],
      [0, 1],
    ]).map(areaOf),
  ).toEqual([6]);
});
