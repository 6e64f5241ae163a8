import { expect, test } from "vitest";
import { framelessRecording } from "../../../bench/persona-fit/hidden-persona.ts";
import { playedRun, recordingOf } from "../../../bench/storage/played-run.ts";
import { resolveRules } from "../../../content/rules.ts";
import { Bot } from "../../../server/bots/bot.ts";
import { finishedRunOf } from "../../../server/cli/bot-recording.ts";
import { tenuresOf } from "../../../server/persona-fit/tenures.ts";
import { studyRecording } from "../../../server/persona-fit/study.ts";
import { TimingErrors } from "../../../server/persona-fit/timing-errors.ts";
import { HeroControllers } from "../../../server/rooms/hero-controllers.ts";
import { InputLog } from "../../../server/sim/input-log.ts";
import { asSent } from "../../../shared/protocol/wire/input-batch.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { changed, withSpec } from "../replay/files.ts";

const LATE_MS = 70;

/** A player who always presses late, beside a bot's seat. A stand-in has the player's hero from tick 600 to 1200. */
function coopRun() {
  const log = new InputLog();
  const rules = resolveRules("level1", "normal", [{ enemies: { melee: { hp: 100_000, attack: 1 } } }]);
  const room = new HeroControllers({ mode: "level1", rules, seed: 1, heroIds: [1, 2], log });
  const { simulation } = room;
  const { view, tempo, spec } = simulation;
  const traits = { biasMs: LATE_MS, deviationMs: 0 };
  const player = new Bot({ heroId: 1, ...spec, tempo, spec: { persona: "expert", traits, restrictions: [] } });
  room.assign(1, undefined);
  room.assign(2, "novice");
  while (view.tick < 1800) {
    if (view.tick === 600 || view.tick === 1200) room.assign(1, view.tick === 600 ? "standIn" : undefined);
    room.step();
    const input = asSent(player.readInput(view, view.tick), view.tick);
    if (!room.standIns.has(1)) simulation.apply(1, view.tick, input);
  }
  const run = finishedRunOf(simulation, log, { difficulty: "normal", kills: 0 });
  return { ...run, players: [run.players[0], { ...run.players[1], bot: "novice" }] };
}

test("a co-op run shows only its person's play, and neither a bot's seat nor a stand-in's", async () => {
  const run = coopRun();
  const { heroes, isBot, ticks } = await studyRecording(framelessRecording(run));
  const errors = heroes.flatMap(({ graded, tempo }) => graded.map(({ ms, beat }) => Math.round(ms - tempo.msAt(beat))));

  expect(tenuresOf(run.inputs, run.players, run.lastTick)).toMatchObject([
    { heroId: 1, fromTick: 0, holder: "person" },
    { heroId: 2, fromTick: 0, holder: "bot" },
    { heroId: 1, fromTick: 600, holder: "standIn" },
    { heroId: 1, fromTick: 1200, holder: "person" },
  ]);
  expect({ isBot, ticks }).toEqual({ isBot: false, ticks: 1200 });
  expect(new Set(errors)).toEqual(new Set([LATE_MS]));
});

test("in a side view, a dash counts toward the timing as an attack does", async () => {
  const run = playedRun({ persona: "expert", tunings: [{ hero: { hp: 5000 } }], ticks: 2400 });
  const [evidence] = (await studyRecording(framelessRecording(run))).heroes;
  const errors = new TimingErrors();

  expect(evidence.cuedDashTicks.size).toBeGreaterThan(0);
  expect(errors.of(evidence, 1)).toHaveLength(new Set(evidence.graded.map(({ beat }) => beat)).size);
  expect(errors.leftOut).toEqual({ dashes: 0, mashed: 0 });
});

test("a run that this version plays differently still shows its timing, from its frames, and its latency", async () => {
  const file = await recordingOf(playedRun({ ticks: 900, latencyMs: 150 }));
  const exact = await studyRecording(await Recording.open(file));
  const older = changed(withSpec(file, { heroIds: [2] }), "setup", { simulation: "0", hash: "0" });
  const stored = await studyRecording(await Recording.open(changed(older, "run", { kills: 99 })));

  expect(exact).toMatchObject({ latencyMs: 150, setup: { mode: "level1", latencyMs: 150 } });
  expect(stored).toMatchObject({ latencyMs: 150, setup: undefined, heroes: [{ situations: [] }] });
  expect(stored.heroes[0].graded).toEqual(
    exact.heroes[0].graded.map((press) => ({ ...press, ms: expect.closeTo(press.ms, 1) })),
  );
});
