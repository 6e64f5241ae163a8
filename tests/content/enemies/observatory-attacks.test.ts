import { expect, test } from "vitest";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { demonstrate, fromHome, hitsOn, HOME, put, range, wallAt } from "../../server/sim/rooms.ts";

/** The hits on a hero who stands at home, and whom `answer` moves on each tick. */
function hitsBy(pattern, answer = () => undefined, setup = {}) {
  const fight = range({ tuning: { hero: { hitGraceMs: 0 } }, ...setup });
  demonstrate(fight, pattern, fromHome(400));
  fight.eachTick = () => answer(fight.world, fight.hero);
  fight.runBeats(16);
  return hitsOn(fight).length;
}

const once = (isDue, place) => (world, hero) => isDue(world) && put(hero, place);
const hasFired = ({ volleys }) => volleys.length > 0;

test("a Comet hits going and coming, so a hero must leave its line and stay off it", () => {
  const comet = { move: "comet" };
  const returnsEarly = ({ tick, volleys }, hero) =>
    volleys.length > 0 && put(hero, tick < volleys.at(-1).launchTick ? fromHome(0, 80) : HOME);

  expect([hitsBy(comet), hitsBy(comet, returnsEarly), hitsBy(comet, once(hasFired, fromHome(0, 80)))]).toEqual([
    2, 1, 0,
  ]);
});

test("an Eclipse hits a hero who runs at once and one who stays, and not one who waits and then leaves", () => {
  const eclipse = { move: "eclipse", waves: 2, every: 2 };
  const away = fromHome(0, 150);
  const hasCircleStruck = ({ tick, hitboxes }) => hitboxes.length > 0 && tick > hitboxes[0].landTick + 10;
  const atOnce = once(({ hitboxes }) => hitboxes.length > 0, away);

  expect([hitsBy(eclipse, atOnce), hitsBy(eclipse), hitsBy(eclipse, once(hasCircleStruck, away))]).toEqual([1, 1, 0]);
});

test("a Sweep turns on to its target through cover, and spares a hero who steps in behind it", () => {
  const sweep = { move: "sweep", waves: 5, spin: 1 / 24 };
  const stepsBehind = ({ tick, hitboxes: [first] }, hero) => {
    if (hero.y === HOME.y && first && tick > first.landTick + 10)
      put(hero, { x: first.x + 400 * first.dirX, y: first.y + 400 * first.dirY });
  };

  expect([hitsBy(sweep, undefined, { cover: [wallAt(100)] }), hitsBy(sweep, stepsBehind)]).toEqual([1, 0]);
});

test("a Curtain has one gap, to the side of its target", () => {
  const places = [-200, -132, -66, 0, 22, 66, 132, 200];
  const safe = places.filter((dy) => hitsBy({ move: "curtain", count: 13 }, once(hasFired, fromHome(0, dy))) === 0);

  expect(safe).toEqual([-132]);
});

test("Stars stop where their target stood, and hurt a hero who comes back", () => {
  const comesBack = ({ tick, volleys: [stars] }, hero) => {
    if (!stars) return;
    expect(stars.range).toBe(distanceBetween(stars, HOME));
    put(hero, tick < stars.launchTick + 200 ? fromHome(-100) : HOME);
  };

  expect([hitsBy({ move: "stars" }, once(hasFired, fromHome(-100))), hitsBy({ move: "stars" }, comesBack)]).toEqual([
    0, 1,
  ]);
});
