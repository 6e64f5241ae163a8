import { describe, expect, test } from "vitest";
import { CALL_MOVES, notesOf } from "../../../content/attacks/call-rules.ts";
import { RHYTHMS } from "../../../content/enemies/drummer/definition.ts";
import { STAGES } from "../../../content/enemies/ferryman/stages.ts";
import { answerBeatOf, answerEndOf, CLEAN_ANSWER } from "../../../shared/protocol/call.ts";
import { level } from "../../server/sim/fight.ts";
import { course } from "../../server/sim/levels/course.ts";

/** These enemies against heroes who cannot die. */
function against(enemies, { phase = "past", terrain = {}, party = 1, bpm = 132 } = {}) {
  const actions = [{ do: "phase", phase }, ...enemies.map((enemy) => ({ do: "spawn", x: 900, ...enemy }))];
  const stages = [{ goal: "fight", actions, until: { type: "kills", count: enemies.length } }];
  const fight = level({ mode: course(terrain, stages, { tempo: { bpm }, entrance: { x: 700 } }), party });
  for (const hero of fight.world.heroes) fight.protect(undefined, hero);
  return fight;
}

const DRUMMER = { enemy: "drummer" };

function nextCall(fight) {
  const known = fight.world.calls.map(({ id }) => id);
  const isNew = ({ id }) => !known.includes(id);
  fight.runUntil(() => fight.world.calls.some(isNew));
  return fight.world.calls.find(isNew);
}

/** Plays a call back, and runs to the end of its answer. */
function answer(fight, call) {
  for (const note of call.notes) {
    const beat = answerBeatOf(call, note);
    if (note.isLow) {
      fight.runTicks(fight.tempo.tickOf(beat) - 1 - fight.world.tick);
      fight.step({ jump: true });
    } else fight.press("dash", { beat, moveX: 1 });
  }
  fight.runToBeat(answerEndOf(call) + 1);
}

describe("a call", () => {
  test.each(["past", "future"])("in the %s is repeated a bar later, note for note, on a hero who runs", (phase) => {
    const fight = against([DRUMMER], { phase });
    const landed = new Map();
    const calls = [];
    fight.eachTick = () => {
      fight.held = { moveX: fight.beat % 8 < 4 ? 1 : -1 };
      for (const { id, move, landTick } of fight.world.hitboxes) landed.set(id, [move, landTick]);
    };
    while (calls.length < 7) calls.push(nextCall(fight));
    const asked = calls
      .slice(0, -1)
      .flatMap(({ startBeat, notes }) =>
        notes.map(({ move, beat }) => [move, fight.tempo.tickOf(startBeat + 4 + beat)]),
      );

    expect([...landed.values()]).toEqual(asked);
    expect(calls.map(({ startBeat }) => startBeat % 4)).toEqual(calls.map(() => 0));
  });

  test.each(["past", "future"])("in the %s has low notes two beats apart only while both can be jumped", (phase) => {
    const leastGap = (bpm) => {
      const fight = against([DRUMMER], { phase, bpm });
      const gaps = Array.from({ length: 6 }, () => nextCall(fight)).flatMap(({ notes }) => {
        const beats = notes.filter(({ isLow }) => isLow).map(({ beat }) => beat);
        return beats.slice(1).map((beat, index) => beat - beats[index]);
      });
      return Math.min(...gaps);
    };
    expect(leastGap(157)).toBe(2);
    expect(leastGap(165)).toBeGreaterThan(2);
  });

  test("that is played back costs nothing, and hurts the drummer", () => {
    const fight = against([DRUMMER]);
    answer(fight, nextCall(fight));

    expect(fight.eventsOf("hit").map(({ source, move }) => [source, move])).toEqual([[fight.hero.id, CLEAN_ANSWER]]);
  });

  test("pays only the hero who played it back", () => {
    const fight = against([DRUMMER], { party: 2 });
    const call = nextCall(fight);
    answer(fight, call);

    expect(fight.eventsOf("hit", { move: CLEAN_ANSWER }).map(({ source }) => source)).toEqual([1]);
    expect(fight.eventsOf("hit", { target: 2 }).map(({ move }) => move)).toEqual(call.notes.map(({ move }) => move));
  });

  test("waits for another drummer's to be answered, and ends with its drummer", () => {
    const fight = against([DRUMMER, DRUMMER]);
    const [first, second] = [nextCall(fight), nextCall(fight)];
    expect(second.startBeat).toBe(answerEndOf(first));
    fight.runToBeat(second.startBeat + 1);
    const hits = fight.eventsOf("hit", { target: 1 }).length;
    fight.kill(fight.world.enemies.find(({ id }) => id === second.source));
    const third = nextCall(fight);

    expect([third.source === second.source, fight.eventsOf("hit", { target: 1 }).length]).toEqual([false, hits]);
  });

  const rhythms = [RHYTHMS, ...STAGES.map((stage) => stage.rhythms)].flatMap((each) => Object.values(each).flat());
  test.each([...new Set(rhythms)])("of %s can be answered", (rhythm) => {
    const fight = against([DRUMMER]);
    const call = { ...nextCall(fight), notes: notesOf(rhythm) };
    fight.world.calls = [call];
    answer(fight, call);

    expect(fight.eventsOf("hit").map(({ move }) => move)).toEqual([CLEAN_ANSWER]);
  });
});

test.each([
  ["downhill", -20, true],
  ["uphill", 20, false],
])("a crab with a hero %s of it on a current of %i px/s rolls: %s", (_, speedX, rolls) => {
  const fight = against([{ enemy: "cask" }], { terrain: { currents: [{ left: 0, right: 4000, speedX }] } });
  fight.protect(() => 700);
  fight.runToBeat(10);

  expect(fight.eventsOf("attack", { move: "barrelRoll" }).length > 0).toBe(rolls);
});

describe("the Ferryman", () => {
  test.each([
    ["past", ["oarChop", "oarSweep"]],
    ["future", ["bowWave", "sheetLightning"]],
  ])("in the %s follows a call with %j", (phase, moves) => {
    const fight = against([{ enemy: "ferryman" }], { phase });
    const call = nextCall(fight);
    const before = fight.eventsOf("attack").length;
    fight.runToBeat(answerEndOf(call) + 8);
    const own = fight
      .eventsOf("attack")
      .slice(before)
      .filter(({ move }) => !CALL_MOVES.includes(move));

    expect(own.map(({ move }) => move)).toEqual(moves);
    expect(own[0].t).toBeGreaterThan(fight.tempo.msAt(answerEndOf(call)));
  });

  test("loses no more than a stage to one blow, and then makes two calls in a row", () => {
    const fight = against([{ enemy: "ferryman" }]);
    const [boss] = fight.world.enemies;
    fight.runToBeat(answerEndOf(nextCall(fight)) + 1);
    fight.kill(boss);
    fight.next("stage", { stage: 2 });
    expect(boss.hp).toBeCloseTo((2 * boss.maxHp) / 3);
    const [first, second] = [nextCall(fight), nextCall(fight)];

    expect(second.startBeat).toBe(answerEndOf(first));
  });
});

test("an anchor left over from the crabs does not make the first drummer strong", () => {
  const fight = level({ mode: "level3" });
  fight.protect();
  fight.runUntil(() => fight.world.enemies.length === 2 && fight.world.anchor);
  for (const crab of [...fight.world.enemies]) fight.kill(crab);
  fight.runBeats(12);

  expect([fight.world.goal.id, fight.world.phase]).toEqual(["call", "past"]);
});

test("the first drummer is heard from the far end of the deck", () => {
  const fight = level({ mode: "level3", startGoal: "call" });
  fight.protect(() => 30);

  expect(nextCall(fight).startBeat).toBeLessThanOrEqual(12);
});
