import { expect, test } from "vitest";
import { ENEMIES } from "../../../../content/catalog.ts";
import { rateRoom } from "../../../../content/modes/expedition/rating.ts";
import { ROOMS } from "../../../../content/modes/expedition/rooms.ts";
import { drawRoute, firstStepOf, layoutOf, STEPS, stopsAfter } from "../../../../content/modes/expedition/route.ts";
import { resolveRules } from "../../../../content/rules.ts";
import { ROOM_KINDS } from "../../../../shared/protocol/expedition.ts";
import { ELITE_KINDS, tacticsOf, clearRoom, expeditionRun, openRoom, takeDoor } from "../../../server/sim/rooms.ts";

const ROUTES = Array.from({ length: 1000 }, (_, seed) => drawRoute(seed));
const RULES = resolveRules("expedition", "normal");

/** What is told of every walk from the first room to one with no doors. Walks that are told alike are kept once. */
function walksOf(stops, tell) {
  const onward = [];
  for (let index = stops.length - 1; index >= 0; index--) {
    const rests = stopsAfter(stops[index].step, stops).flatMap((next) => onward[next]);
    onward[index] = [...new Set(rests.length > 0 ? rests : [""])].map((rest) => `${tell(stops[index])} ${rest}`.trim());
  }
  return onward[0];
}

const CHAPTERS = [1, 2];
const BOSS_MOVES = { 1: ENEMIES.get("warden").attacks, 2: ENEMIES.get("orrery").attacks };

const everyWalk = (tell, chapter = 1) => [
  ...new Set(
    ROUTES.slice(0, 300).flatMap((stops) =>
      walksOf(
        stops.filter((stop) => stop.chapter === chapter),
        tell,
      ),
    ),
  ),
];

function companyOf({ template }) {
  const { batches } = layoutOf(template);
  const kinds = batches.flat().map(({ kind }) => kind);
  if (kinds.length === 0) return "";
  if (kinds.some((kind) => ELITE_KINDS.includes(kind))) return "elite";
  if (new Set(kinds).size > 1) return "mixed";
  return kinds.length === 1 ? kinds[0] : `${kinds[0]}s`;
}

test.each(CHAPTERS)(
  "chapter %i's route is fixed: by any doors, minion rooms, then an elite room, then the boss, with events and scenery between",
  (chapter) => {
    const walks = everyWalk(({ kind }) => kind, chapter);

    expect(walks.length).toBeGreaterThan(1);
    for (const walk of walks) {
      expect(walk).toMatch(/^minion ((minion|event|scenery) )+elite ((event|scenery) )*boss$/);
      expect(new Set(walk.split(" "))).toEqual(new Set(ROOM_KINDS));
    }
  },
);

test("enemies are met in this order: one hound, several hounds, flyers, mixed groups, elites", () => {
  for (const walk of everyWalk(companyOf)) expect(walk).toMatch(/^hound hounds flyers (mixed )+elite$/);
});

test.each(CHAPTERS)(
  "by any doors, chapter %i's lesser enemies off the branches know all six of its boss's attacks",
  (chapter) => {
    const movesIn = ({ enemies, isBranch }) =>
      enemies
        .flatMap((kind) => (isBranch ? [] : (tacticsOf(kind)?.patterns ?? [])))
        .map(({ move }) => move)
        .join(" ");

    for (const walk of everyWalk(movesIn, chapter))
      expect(walk.split(" ")).toEqual(expect.arrayContaining(BOSS_MOVES[chapter]));
  },
);

test("every step is filled, no room comes twice, and each has a place for every door", () => {
  const widths = STEPS.flatMap(({ width }, step) => new Array(width).fill(step)).join();
  const faulty = ROUTES.filter(
    (stops) =>
      stops.map(({ step }) => step).join() !== widths ||
      new Set(stops.map(({ template }) => template)).size !== stops.length ||
      stops.some(({ step, template }) => stopsAfter(step, stops).length > layoutOf(template).doors.length),
  );

  expect(faulty).toEqual([]);
});

test("rooms are drawn at random from their libraries, the same for the same seed", () => {
  const names = ROUTES.map((stops) => stops.map(({ template }) => template));

  expect(new Set(names.flat()).size).toBe(ROOMS.length);
  expect(new Set(names.map(String)).size).toBeGreaterThan(950);
  expect(drawRoute(7)).toEqual(ROUTES[7]);
});

test.each(CHAPTERS)("a branch of chapter %i is optional: it can be taken or passed by", (chapter) => {
  const branches = everyWalk(({ isBranch, step }) => (isBranch ? step : ""), chapter);

  expect(branches).toContain("");
  expect(branches).toHaveLength(2 ** STEPS.filter((step) => step.isBranch && step.chapter === chapter).length);
});

const FIGHTS = STEPS.map(({ chapter, library, isBranch }, step) => ({
  chapter,
  isBranch,
  ratings: library.map((design) => rateRoom(design, RULES, step).overall),
})).filter(({ ratings }) => ratings[0] > 0);

test("parallel rooms are equally hard, to within a fifth", () => {
  for (const { ratings } of FIGHTS) expect(Math.max(...ratings) / Math.min(...ratings)).toBeLessThan(1.2);
});

test.each(CHAPTERS)(
  "each fight of chapter %i's main route is harder than any before it, and the elite rooms approach the boss",
  (chapter) => {
    const main = FIGHTS.filter((fight) => !fight.isBranch && fight.chapter === chapter).map(({ ratings }) => ratings);

    main.slice(1).forEach((ratings, index) => expect(Math.min(...ratings)).toBeGreaterThan(Math.max(...main[index])));
    expect(Math.max(...main.at(-2)) / main.at(-1)[0]).toBeGreaterThan(0.25);
  },
);

test("a room's enemy and terrain difficulties compound", () => {
  const [design] = STEPS[1].library;
  const rate = (changes) => rateRoom({ ...design, ...changes }, RULES);
  const usual = rate({});
  const bare = rate({ map: design.map.replaceAll("#", ".") });
  const longer = rate({ batches: [...design.batches, ...design.batches] });

  expect([bare.terrain, bare.enemy]).toEqual([1, usual.enemy]);
  expect(usual.terrain).toBeLessThan(1);
  expect(rate({ map: design.map.replaceAll("#", "~") }).terrain).toBeGreaterThan(1);
  expect(longer.overall).toBeCloseTo(2 * usual.enemy * usual.terrain);
});

test.each(CHAPTERS)(
  "a hero who kills at a touch finishes chapter %i by any doors, and is shown all six attacks before the boss",
  (chapter) => {
    const visited = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const fight = expeditionRun({
        seed,
        step: firstStepOf(chapter),
        party: 1 + (seed % 4),
        expedition: { shard: { ms: 17 } },
      });
      const shown = new Set();
      fight.eachTick = () => fight.world.enemies.forEach(({ lastMove }) => shown.add(lastMove));
      while (fight.world.room.kind !== "boss") {
        visited.add(fight.world.room.template);
        takeDoor(openRoom(fight), seed % fight.world.room.doors.length);
      }

      expect([...shown]).toEqual(expect.arrayContaining(BOSS_MOVES[chapter]));
      expect(clearRoom(fight).world.outcome).toBe("won");
    }

    expect(visited.size).toBeGreaterThanOrEqual(20);
  },
);

test("death ends the run", () => {
  const fight = expeditionRun({ tuning: { hero: { hp: 1 } } });
  fight.hero.x += 480;
  fight.runUntil(() => fight.world.outcome);

  expect(fight.world.outcome).toBe("lost");
});
