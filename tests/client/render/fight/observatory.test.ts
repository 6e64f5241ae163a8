import { expect, test } from "vitest";
import { onRelief, shownHeightOf } from "../../../../client/render/fight/on-relief.ts";
import { RunLooks } from "../../../../client/render/fight/run-looks.ts";
import { enemyLook } from "../../../../client/render/looks.ts";
import { ORRERY_PARTS } from "../../../../content/enemies/orrery/look/art.ts";
import { inChapter, stillWorld } from "../../../../bench/audio/scenes.ts";
import { blankShot, placeShot } from "../../../../shared/space/flight.ts";
import { spritesOf } from "./plane.ts";
import { heroWith, signOf } from "./renderer.ts";
import { roomEnemyWith, roomRenderer, roomWith, volleyWith } from "./room.ts";

const RELIEF = { ledges: [{ left: 400, right: 560, top: 400, bottom: 560, z: 64 }], pits: [] };

test("whoever stands on a ledge is drawn at its true place on the plane", () => {
  const standing = { x: 480, y: 480, z: 64, floorZ: 64 };
  const view = roomWith({ heroes: [heroWith(standing)], enemies: [roomEnemyWith("dial", standing)] });
  const { heroes, enemies } = onRelief(view, RELIEF);

  for (const body of [...heroes, ...enemies]) expect(body).toMatchObject({ x: 480, y: 480, z: 0 });
});

test("a jump onto a ledge loses the ledge's height little by little", () => {
  const heights = Array.from({ length: 120 }, (_, px) =>
    shownHeightOf(heroWith({ x: 300 + px, y: 480, z: 100 }), RELIEF),
  );

  expect([heights[0], heights.at(-1)]).toEqual([100, 36]);
  expect(Math.max(...heights.slice(1).map((height, px) => Math.abs(height - heights[px])))).toBeLessThan(2);
});

test("a hero who falls into a pit shrinks, and stays within it", () => {
  const hero = heroWith({ x: 800, y: 480, z: -165 });
  const [shown] = onRelief(roomWith({ heroes: [hero] }), RELIEF).heroes;

  expect(shown.stats.height).toBe(hero.stats.height / 4);
  expect(shown.z).toBeGreaterThan(-40);
});

test.each(["stars", "comet"])("a shot of %s is drawn where it stops, for as long as it can hurt there", (move) => {
  const volley = volleyWith(move, {
    x: 400,
    y: 400,
    dirX: 1,
    dirY: 0,
    count: 1,
    speed: 300,
    range: 200,
    launchTick: 300,
    lingerTicks: 120,
  });
  const drawnAt = (tick) => spritesOf(roomRenderer()(roomWith({ tick, heroes: [], volleys: [volley] })), signOf(move));

  expect(placeShot(volley, 0, 459, blankShot())).toBe(true);
  for (const tick of [345, 459]) expect(drawnAt(tick)).toMatchObject([{ x: 600 }]);
  expect(drawnAt(475)).toEqual([]);
});

test("a comet's way back shows no shot until it is about to leave", () => {
  const volley = volleyWith("comet", { count: 1, launchTick: 400, lingerTicks: 0 });
  const count = (tick) =>
    spritesOf(roomRenderer()(roomWith({ tick, heroes: [], volleys: [volley] })), signOf("comet")).length;

  expect([340, 401].map(count)).toEqual([0, 1]);
});

test("the Orrery has two more arms and another moon in each stage", () => {
  for (const stage of [1, 2, 3]) {
    const frame = roomRenderer()(roomWith({ heroes: [], enemies: [roomEnemyWith("orrery")], visit: { stage } }));

    expect(spritesOf(frame, ORRERY_PARTS.arm)).toHaveLength(2 * stage);
    expect(spritesOf(frame, ORRERY_PARTS.moons[stage - 1])).toHaveLength(1);
  }
});

test("a run that goes on into the second chapter drops the first one's art", () => {
  const [looks, view] = [new RunLooks(), stillWorld("expedition", "past", 0)];
  const bossesIn = (chapter) => {
    looks.update({ view: inChapter(view, chapter) });
    return ["warden", "orrery"].filter((kind) => looks.enemies.includes(enemyLook(kind)));
  };

  expect([1, 2].map(bossesIn)).toEqual([["warden"], ["orrery"]]);
});
