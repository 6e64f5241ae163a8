import { describe, expect, test } from "vitest";
import { resolveRules } from "../../../content/rules.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";
import { recordBotRun } from "../../../server/cli/bot-recording.ts";
import { exactTraceOf, storedTraceOf } from "../../../server/cli/recorded-trace.ts";
import { restoreRun } from "../../../server/game.ts";
import { HeroControllers } from "../../../server/rooms/hero-controllers.ts";
import { LiveRun } from "../../../server/rooms/live-run.ts";
import { InputLog } from "../../../server/sim/input-log.ts";
import { announceTempo } from "../../../server/sim/world/tempo.ts";
import { announceAnchor } from "../../../server/sim/world/time-anchor-event.ts";
import { modeOfLevel } from "../../../shared/levels/level-mode.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { changeTempo, scaleTempo } from "../../../shared/time/change-tempo.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { playOut, virtualGame } from "../../client/net/virtual-game.ts";
import { playerAt } from "../../client/replay/players.ts";
import { levelWith } from "../levels/levels.ts";
import { level } from "./fight.ts";

const wait = (goal, count, ...actions) => ({ goal, actions, until: { type: "beats", count } });
const PARTNER = { do: "spawnAhead", enemy: "melee", distance: 100, role: "target" };
const LANE = { view: "side", setting: "quay", terrain: { left: 0, right: 1000, top: 560, bottom: 560 } };
const STAGES = [
  wait("first", 2, PARTNER),
  wait("second", 16, { do: "tempo", bpm: 131 }),
  wait("third", 24, { do: "tempo", bpm: 160 }),
];
const RISING = levelWith({ ...LANE, tempo: { bpm: 100, maxBpm: 160 }, stages: STAGES });
const OWN_TEMPO = modeOfLevel(RISING).tempo;
const POINTS = [
  { beat: 16, bpm: 131 },
  { beat: 32, bpm: 160 },
];

function finished(setup = {}) {
  const fight = level({ mode: RISING, ...setup });
  fight.runUntil(() => fight.world.outcome);
  return fight;
}

function botRun(bot, onEvent?, log?) {
  const rules = resolveRules(RISING, "normal");
  const setup = { mode: RISING.id, level: RISING, rules, seed: 1, party: 1, latencyMs: 0 };
  const run = new BotRun({ bot: parseBotSpec(bot), ...setup }, onEvent, log);
  run.finish();
  return run.simulation;
}

test("a map that follows timing points keeps the beats before them, and converts both ways after them", () => {
  const map = new TempoMap(OWN_TEMPO);
  map.beatOf(700);
  map.follow(POINTS);

  expect([15, 16, 32].map((beat) => map.beatMs(beat))).toEqual([600, expect.closeTo(458.015), expect.closeTo(375)]);
  expect(map.msAt(16)).toBe(9600);
  expect(map.beatOf(700)).toBe(20);
  for (let beat = 0; beat < 60; beat++) {
    expect(map.beatAt(map.msAt(beat + 0.25))).toBeCloseTo(beat + 0.25);
    expect(map.beatOf(map.tickOf(beat))).toBe(beat);
    expect(map.beatOf(map.tickOf(beat) - 1)).toBe(beat - 1);
  }
});

test("a stage's tempo starts on the first bar line that is two bars after it is announced", () => {
  const fight = finished();

  expect(fight.eventsOf("tempo").map(({ t }) => Math.floor(fight.tempo.beatAt(t + 1)))).toEqual([5, 21]);
  expect(fight.world.timingPoints).toEqual(POINTS);
});

test("a change waits for an anchor that was announced for later, which still falls due on its beat", () => {
  const fight = level({ mode: RISING });
  announceAnchor(fight.run, 18, "boss", fight.hero);

  expect(announceTempo(fight.run, 180)).toBe(20);
  expect(fight.world.timingPoints).toEqual([{ beat: 20, bpm: 160 }]);
  expect(fight.world.anchor.dueTick).toBe(fight.tempo.tickOf(18));
});

test.each([{ bpm: 100 }, { beats: [0, 500, 1100] }])("a tempo that is given as %o stays as it is", (given) => {
  expect(finished({ tempo: changeTempo(OWN_TEMPO, given) }).world.timingPoints).toBeUndefined();
});

test("practice slows every tempo by its share", () => {
  const { tempo } = finished({ tempo: scaleTempo(OWN_TEMPO, 0.7) });

  expect([tempo.tempo, ...tempo.points].map(({ bpm }) => bpm)).toEqual([70, 91.7, 112]);
});

test("a run that starts at a later stage counts in at that stage's tempo", () => {
  const fight = finished({ startGoal: "third" });

  expect(fight.world.timingPoints).toEqual([{ beat: 0, bpm: 160 }]);
  expect(fight.tempo.msAt(4)).toBe(1500);
});

test("a run that is restored between an announcement and its change ends as the first does", () => {
  const fight = level({ mode: RISING });
  fight.runToBeat(24);
  const copies = [1, 2].map(() => restoreRun(fight.spec, fight.snapshot()));
  for (const run of [fight, ...copies]) while (!run.view.outcome) run.advance();

  expect(copies.map((copy) => copy.hash())).toEqual([fight.hash(), fight.hash()]);
});

test("a room that is recovered after a change counts in at the new tempo, and plays on at it", () => {
  const fight = level({ mode: RISING });
  fight.runUntil(() => fight.beat === 40);
  const run = new LiveRun((onEvent) => new HeroControllers({ ...fight.spec, onEvent }, fight.snapshot()), 0);
  run.pauseAfterReplay(0);
  run.countIn(run.tick, 0);
  const resumeMs = run.song.originMs + fight.tempo.msAt(40);
  const beats = [0, 1, 2, 3].map((count) => {
    run.catchUp(resumeMs + count * 375 + 20);
    return run.driver.simulation.tempo.beatAtTick(run.tick);
  });

  expect(run.song.playBeat).toBe(40);
  expect(beats).toEqual([40, 41, 42, 43].map((beat) => expect.closeTo(beat, 1)));
});

test("a bot follows the changes, and a tempo-blind one misses after them", () => {
  const [following, blind] = ["expert", "expert+tempo-blind"].map((bot) => {
    let misses = 0;
    botRun(bot, ({ grade }) => grade === "miss" && misses++);
    return misses;
  });

  expect(following).toBe(0);
  expect(blind).toBeGreaterThan(5);
});

test("a player 250 ms away has no grade overturned, and a spectator has the same beats", () => {
  const links = [
    { roundTripMs: 250, jitterMs: 20 },
    { roundTripMs: 250, watches: true },
  ];
  const { clients } = playOut(links, { mode: RISING.id, level: RISING, persona: "expert" });

  expect(clients[0].stats).toMatchObject({ overturned: 0, grades: { miss: 0 } });
  expect(clients[0].stats.grades.perfect).toBeGreaterThan(25);
  for (const { frames } of clients) expect(frames.at(-1).tempo.points).toEqual(POINTS);
});

test("a spectator who joins after one change, with another announced, has the beats of one who watched from the start", () => {
  const watcher = { roundTripMs: 100, watches: true };
  const game = virtualGame([{ roundTripMs: 50 }, watcher], { mode: RISING.id, level: RISING, persona: "expert" });
  const { tempo, view } = game.run.driver.simulation;
  game.runUntil(() => tempo.beatOf(view.tick) >= 24);
  const late = game.connect(watcher, 2);
  game.clients.push(late);
  game.runUntil(() => late.frames.length > 0);
  expect(late.frames[0].tempo.points).toEqual(POINTS);

  game.runUntil(() => tempo.beatOf(view.tick) >= 36);
  const [first, second] = game.clients.slice(1).map(({ frames }) => frames.at(-1));
  expect(second.tempo.beatAt(second.pictureMs)).toBeCloseTo(first.tempo.beatAt(first.pictureMs), 0);
  expect(second.tempo.msAt(36)).toBe(tempo.msAt(36));
});

describe("a recording", async () => {
  const log = new InputLog();
  const simulation = botRun("expert", undefined, log);
  const recording = await Recording.open(await recordBotRun(simulation, log, { difficulty: "normal", kills: 0 }));

  test("has the tempo of the place that it seeks to, forward or back", async () => {
    const player = await playerAt(recording, simulation.tempo.tickOf(36));
    expect(player.tempo.msAt(40)).toBe(simulation.tempo.msAt(40));

    await player.seek(30);
    expect(player.frame(0, 0).tempo.points).toEqual([]);
  });

  test("gives the same beats in its trace, whether simulated again or read from its frames", async () => {
    let stored = "";
    for await (const lines of storedTraceOf(recording)) stored += lines;
    for (const trace of [await exactTraceOf(recording), stored]) {
      const lines = trace.trim().split("\n").map(JSON.parse);
      expect(lines.filter(({ type }) => type === "tempo")).toMatchObject(POINTS);
      expect(lines.find(({ type, beat }) => type === "beat" && beat === 40).t).toBeCloseTo(simulation.tempo.msAt(40));
    }
  });
});

test.each([
  [{ tempo: { bpm: 100 }, stages: STAGES }, "maxBpm of 131 or more"],
  [{ tempo: { bpm: 100, maxBpm: 90 } }, "must be 100 or more"],
  [{ tempo: { beats: [0, 500], maxBpm: 150 } }, "cannot be used with beats"],
  [{ tempo: RISING.tempo, stages: [wait("a", 1, ...STAGES[1].actions, ...STAGES[2].actions)] }, "second change"],
])("a level's changes of tempo are checked: %#", (changes, message) => {
  expect(() => levelWith(changes)).toThrow(message);
});
