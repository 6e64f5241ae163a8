import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { ExpeditionRecorder } from "../../../server/balance/expedition/recorder.ts";
import { runExperiment } from "../../../server/balance/experiment.ts";
import { renderReport } from "../../../server/balance/report/report.ts";
import { recordRun } from "../../../server/balance/run-record.ts";
import { sum } from "../../../server/balance/totals.ts";
import { layoutOf } from "../../../content/modes/expedition/route.ts";
import { resolveRules } from "../../../content/rules.ts";
import { demonstrate, hitsOn, put, WARDEN_MOVES, wardenFight } from "../sim/rooms.ts";
import { plan, usePool } from "./lab.ts";

const pool = usePool(1);

/** The record of 20 beats in which a hero stands 300 px from one attack. */
function recordOf(pattern, cover = []) {
  const fight = wardenFight({ tuning: { hero: { hp: 1000 } } });
  const recorder = new ExpeditionRecorder(fight.rules);
  Object.assign(fight.world, { enemies: [], volleys: [], terrain: { ...fight.world.terrain, cover } });
  put(fight.hero, { x: 400, y: 400 });
  demonstrate(fight, pattern, { x: 700, y: 400 });
  recorder.observe(fight.view, fight.tempo);
  for (let tick = 0; tick < fight.tempo.tickOf(20); tick++) {
    fight.runTicks(1);
    if (fight.tempo.isBeatTick(fight.world.tick)) recorder.observe(fight.view, fight.tempo);
  }
  for (const hit of hitsOn(fight)) recorder.onHeroHit(hit);
  return recorder.record(fight.view);
}

const WALL = [{ left: 500, right: 580, top: 300, bottom: 500 }];

test.each([
  ["one disc of a wave of Rain", { move: "rain", count: 12 }, [], 1],
  ["no disc of a fan that passes on both sides", { move: "rain", count: 2, arc: 0.2 }, [], 0],
  ["every dart of a Volley", { move: "volley", waves: 2, every: 4 }, [], 6],
  ["no dart that cover stops", { move: "volley" }, WALL, 0],
  ["a Ring, even behind cover", { move: "ring" }, WALL, 1],
  ["one line of three Beams", { move: "beam", count: 3 }, [], 1],
  ["a Seeker", { move: "seeker" }, [], 1],
  ["a Lunge", { move: "lunge" }, [], 1],
])("a hero has to dodge %s", (_name, pattern, cover, shotsToDodge) => {
  expect(recordOf(pattern, cover).fights).toMatchObject([{ shotsToDodge }]);
});

test("a record holds each hit where it fell, and the free beats after the first dodge", () => {
  const { fights, made, hits } = recordOf({ move: "beam", waves: 3, every: 5 });
  const place = { x: 400, y: 400 };

  expect([made, hits]).toEqual([{ beam: 3 }, { beam: 3 }]);
  // The Beams fall on beats 4, 9 and 14 of 20.
  expect(fights).toMatchObject([{ seconds: 10, dodges: 3, attackBeats: 4 + 4 + 6, hits: [place, place, place] }]);
  expect(fights[0].toll).toBeCloseTo(fights[0].damage / 1000);
});

const play = (tuning, more = {}) =>
  recordRun(
    {
      mode: "expedition",
      rules: resolveRules("expedition", "easy", [tuning]),
      bot: { persona: "average", restrictions: [] },
      party: 1,
      latencyMs: 0,
      ...more,
    },
    1,
  );

test("a whole run records every fight in order, all of its damage, and the six lessons", () => {
  const { run, damageTaken, expedition } = play({ hero: { attack: 500 } });
  const main = expedition.fights.filter(({ isBranch }) => !isBranch);

  expect(run).toMatchObject({ outcome: "won", room: "orrery-dome" });
  expect(main.map(({ step, stage }) => `${step}.${stage}`).join(" ")).toBe(
    "0.0 1.0 2.0 4.0 7.0 10.0 12.1 12.2 12.3 13.0 14.0 15.0 17.0 20.0 23.0 25.1 25.2 25.3",
  );
  expect(sum(expedition.fights.map(({ damage }) => damage))).toBeCloseTo(damageTaken);
  expect(expedition.rehearsed).toEqual(expect.arrayContaining(WARDEN_MOVES));
});

test("a run of one room stops when that room is cleared, and the Warden's own attacks are no rehearsal", () => {
  expect(play({ expedition: { firstStep: 2 } }, { isOneRoom: true }).expedition).toMatchObject({
    fights: [{ step: 2 }],
    rehearsed: ["volley"],
  });
  expect(play({ expedition: { firstStep: 12 }, hero: { hp: 100 } }).expedition.rehearsed).toEqual([]);
});

test("the report maps each room's hits over its cover and grates, in both languages", async () => {
  const tunings = [{ expedition: { firstStep: 4 }, hero: { hp: 60 } }];
  const result = await runExperiment(plan({ modes: ["expedition"], runs: 6, tunings, vs: { hero: { hp: 30 } } }), pool);
  const [{ expedition, losses }] = result.cells;
  const [room] = expedition.fights;
  const { terrain, hazards } = layoutOf(room.template);
  const { document } = parseHTML(renderReport(result, "en"));
  const map = document.querySelector(".maps svg");

  expect(sum(expedition.steps.map(({ endings }) => endings))).toBe(losses);
  expect(sum(expedition.fights.flatMap(({ hits }) => hits.map(({ count }) => count)))).toBe(
    sum(Object.values(expedition.attacks).map(({ hits }) => hits)),
  );
  expect(map.querySelectorAll("rect")).toHaveLength(1 + terrain.cover.length + hazards.length);
  expect(map.querySelectorAll("circle")).toHaveLength(1 + room.hits.length);
  expect(document.querySelectorAll(".maps")).toHaveLength(2);
  expect(renderReport(result, "zh")).toContain("每秒需要躲避的攻击");
});
