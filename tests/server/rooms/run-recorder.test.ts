import { expect, test } from "vitest";
import { recordingOf } from "../../../bench/storage/played-run.ts";
import { lastView, verify } from "../../../server/replay/verify.ts";
import { seedOfDay } from "../../../shared/protocol/runs.ts";
import { hashOfToken } from "../../../server/rooms/codes.ts";
import { runSaveOf } from "../../../server/store/saves.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import { OFFERED_MODES } from "../../../content/catalog.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { pattern } from "../replay/files.ts";
import { READY, started } from "./clocked-party.ts";

test.each(OFFERED_MODES)(
  "a %s run with a reconnection and a late join verifies, and plays back to its last state",
  async (mode) => {
    const room = started({ mode });
    room.play(5);
    room.join("Bo");
    room.play(3);
    room.do("drop", room.ada);
    room.play(3);
    room.do("connect", room.ada);
    room.play(60);
    room.recorder.end("interrupted");
    const { simulation } = room.party.run.driver;
    const recording = await Recording.open(await recordingOf(room.kept[0]));

    expect(room.kept).toHaveLength(1);
    expect(recording.run).toMatchObject({ mode, party: 2, hasBot: false, players: [{ name: "Ada" }, { name: "Bo" }] });
    expect(recording.run.kills).toBeGreaterThan(0);
    expect(recording.run.players[1].fromTick).toBeGreaterThan(240);
    expect(recording.setup.hash).toBe(simulation.hash());
    expect(await verify(recording)).toMatchObject({ verified: true, differences: [] });
    expect(simulation.view).toMatchObject(pattern(await lastView(recording), expect));
  },
);

test("a bot's seat marks a run even after the bot has gone", () => {
  const room = started();
  room.do("command", room.ada, { type: "addBot", persona: "expert" });
  room.play(1);
  room.do("command", room.ada, { type: "remove", seat: 1 });
  room.play(1);
  room.recorder.end("interrupted");

  expect(room.kept).toMatchObject([
    { hasBot: true, players: [{ guest: hashOfToken("Ada's token") }, { bot: "expert" }] },
  ]);
});

test("a stand-in that fights alone for long counts as a bot's seat", () => {
  const room = started({ mode: "survival" }, [{ hero: { hp: 5000 } }]);
  room.play(6);
  room.do("drop", room.ada);
  room.play(17);
  room.recorder.end("interrupted");

  expect(room.kept).toMatchObject([{ hasBot: true }]);
});

test.each([
  [3, []],
  [12, [{ outcome: "abandoned" }]],
])("a restart after %i s keeps %j", (seconds, kept) => {
  const room = started({ kind: "solo" });
  room.play(seconds);
  room.do("command", room.ada, { type: "pause" });
  room.do("command", room.ada, READY);
  room.play(0.1);

  expect(room.kept).toMatchObject(kept);
  expect(room.recorder.save).toBeUndefined();
});

test("the tutorial is not kept", () => {
  const room = started({ kind: "solo", mode: "tutorial" });
  room.play(1);
  room.recorder.end("interrupted");

  expect(room.kept).toEqual([]);
});

test("a daily Expedition that runs out of time is kept under its day, and not ranked", async () => {
  const room = started({ kind: "solo", mode: "expedition", daily: "2030-01-01" }, []);
  room.play(1);
  room.party.run.driver.simulation.view.upgradeTicks = -NEVER;
  room.play(1);
  const { daily } = room.party.describe();

  expect(room.kept).toMatchObject([{ outcome: "timeout", daily, setup: { seed: seedOfDay(daily) } }]);
  expect((await runSaveOf(room.kept[0])).row).toMatchObject({ daily, isTuned: 0, isRanked: 0 });
  expect((await runSaveOf({ ...room.kept[0], outcome: "won" })).row).toMatchObject({ daily, isRanked: 1 });
});
