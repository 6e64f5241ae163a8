import { describe, expect, test } from "vitest";
import { clearUntil, level } from "../../server/sim/fight.ts";
import { course } from "../../server/sim/levels/course.ts";

/** One enemy against a hero who stands still and cannot die, in a level whose tempo may change. */
function against(enemy, phase) {
  const actions = [
    { do: "phase", phase },
    { do: "spawn", enemy, x: 420 },
  ];
  const stages = [{ goal: "fight", actions, until: { type: "kills", count: 1 } }];
  const fight = level({ mode: course({}, stages, { tempo: { bpm: 120, maxBpm: 160 } }) });
  fight.protect(() => 300);
  fight.runToBeat(4);
  return [fight, fight.world.enemies[0]];
}

const movesOf = (fight) => new Set(fight.eventsOf("attack").map(({ move }) => move));
const temposOf = (fight) => fight.tempo.points.map(({ bpm }) => bpm);

/** Whether any hammer is marked in the next eight beats, which is the longest of their cycles. */
function hammersRun(fight) {
  const [startTick, endBeat] = [fight.world.tick, fight.beat + 8];
  const isMarked = () => fight.world.hitboxes.some((box) => box.move === "press" && box.startTick > startTick);
  fight.runUntil(() => isMarked() || fight.beat > endBeat);
  return isMarked();
}

describe("an angler", () => {
  test("swims on to the other side after a bite", () => {
    const [fight, fish] = against("angler", "past");
    fight.nextHitOn(fight.hero);
    expect(fish.x).toBeGreaterThan(300);

    fight.runBeats(2);
    expect(fish.x).toBeLessThan(300);
  });

  test.each([
    ["past", ["bite", "thrash"]],
    ["future", ["bite"]],
  ])("in the %s uses %o", (phase, moves) => {
    const [fight] = against("angler", phase);
    fight.runToBeat(24);

    expect([...movesOf(fight)]).toEqual(moves);
  });
});

describe("a nautilus", () => {
  test("winds the tempo up by steps, as far as its limit", () => {
    const [fight] = against("nautilus", "past");
    fight.runToBeat(100);

    expect(temposOf(fight)).toEqual([126, 132, 138, 140]);
  });

  test("fires a pair of low pearls and a wall of ink", () => {
    const [fight] = against("nautilus", "future");
    fight.runToBeat(16);

    expect([...movesOf(fight)]).toEqual(["pearls", "ink"]);
  });
});

test("the winch's hammers stop once its engine is broken, and its rain keeps to the lane", () => {
  const fight = level({ mode: "level6", startGoal: "winch" });
  fight.protect(() => 9470);
  fight.next("attack", { move: "rain" });
  fight.runBeats(1);
  expect(fight.world.volleys).toMatchObject([{ count: 1, dirY: 0 }]);
  expect(hammersRun(fight)).toBe(true);

  clearUntil(fight, "seaBed");
  fight.protect(() => 9470);
  expect(hammersRun(fight)).toBe(false);
});

describe("the Harbourmaster", () => {
  /** She has just begun to fight in this stage. */
  function inStage(stage) {
    const fight = level({ mode: "level6", startGoal: "boss" });
    fight.protect();
    const boss = fight.world.enemies.find(({ kind }) => kind === "harbourmaster");
    const fights = () => fight.world.tick >= boss.invulnerableTick;
    fight.runUntil(fights);
    while (boss.memory.stage < stage) {
      fight.kill(boss);
      fight.next("stage");
      fight.runUntil(fights);
    }
    return [fight, boss];
  }

  function haul(fight, isHeld) {
    const { due } = fight.next("anchor", { cause: "boss" });
    const beat = fight.tempo.nearestBeat(due);
    if (isHeld) fight.press("anchor", { beat });
    fight.runToBeat(beat + 3);
  }

  test.each([
    [1, 140, "past"],
    [2, 150, "future"],
    [3, 160, "past"],
  ])("opens stage %i on a bar line, at %i BPM and in the %s", (stage, bpm, phase) => {
    const [fight, boss] = inStage(stage);

    expect([fight.beat % 4, fight.world.phase]).toEqual([0, phase]);
    expect(fight.tempo.beatMs(fight.beat)).toBeCloseTo(60_000 / bpm);
    expect(boss.hp / boss.maxHp).toBeCloseTo((4 - stage) / 3);
  });

  test("falls if her anchor is held, and sends the flood if it slips", () => {
    const [fight, boss] = inStage(1);
    haul(fight, true);
    expect([boss.state, fight.world.phase]).toEqual(["stagger", "past"]);

    haul(fight, false);
    expect([boss.act, fight.world.phase]).toEqual(["flood", "future"]);
  });

  test("turns time over in her last stage even when the anchor is held", () => {
    const [fight] = inStage(3);
    haul(fight, true);
    fight.runBeats(2);

    expect(fight.world.phase).toBe("future");
  });

  test("has hammers only in her last stage, and only until her nautilus is broken", () => {
    expect(hammersRun(inStage(2)[0])).toBe(false);
    const [fight] = inStage(3);
    expect(hammersRun(fight)).toBe(true);

    fight.kill(fight.world.enemies.find(({ kind }) => kind === "nautilus"));
    expect([hammersRun(fight), fight.world.outcome]).toEqual([false, undefined]);
  });
});
