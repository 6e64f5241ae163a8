import { expect, test } from "vitest";
import { recordingOf } from "../../../bench/keeping/played-run.ts";
import { Bot } from "../../../server/bots/bot.ts";
import { lastPicture, verify } from "../../../server/replay/verify.ts";
import { seedOfDay } from "../../../shared/protocol/runs.ts";
import { LIMITS } from "../../../server/rooms/limits.ts";
import { Party } from "../../../server/rooms/party.ts";
import { Scribe } from "../../../server/rooms/scribe.ts";
import { runSaveOf } from "../../../server/store/rows.ts";
import { NEVER } from "../../../shared/beat/time.ts";
import { heroIdOfSeat, MODES } from "../../../shared/protocol/names.ts";
import { asSent } from "../../../shared/protocol/wire/input-batch.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { pattern } from "../replay/files.ts";

const READY = { type: "ready", ready: true };
const STURDY = { hero: { hp: 5000 }, survival: { rounds: 3, firstRoundBars: 7, lastRoundBars: 7 } };

/** A party on a clock of its own, whose players' input comes as a bot's would over a link. */
function gather(settings = {}, tunings = [STURDY]) {
  const party = new Party(
    { kind: "coop", mode: "level1", difficulty: "normal", isPublic: true, ...settings },
    tunings,
    LIMITS,
  );
  const kept = [];
  const scribe = new Scribe(
    party,
    (run) => kept.push(run),
    () => undefined,
  );
  const pilots = new Map();
  let nowMs = 0;

  function steer(member, view) {
    const heroId = heroIdOfSeat(member.seat);
    const spec = { persona: "skilled", restriction: undefined };
    const pilot = pilots.get(member) ?? { bot: new Bot({ ...party.run.log.setup, heroId, spec }), tick: 0 };
    pilots.set(member, pilot);
    const firstTick = Math.max(pilot.tick + 1, view.tick - 2);
    const ticks = Array.from({ length: view.tick - firstTick + 1 }, (_, index) => firstTick + index);
    const inputs = ticks.map((tick) => asSent(pilot.bot.steer(view, tick), tick));
    party.receive(member, { runNumber: party.describe().runNumber, firstTick, inputs }, nowMs);
    const choice = view.rest && pilot.bot.choose(view);
    if (choice) party.choose(member, choice);
    pilot.tick = view.tick;
  }

  return {
    party,
    kept,
    scribe,
    do: (verb, member, ...rest) => party[verb](member, ...rest, nowMs),
    join(name) {
      const member = Object.assign(party.admit(name, undefined, nowMs), { guestToken: `${name}'s token` });
      party.connect(member, nowMs);
      return member;
    },
    play(seconds) {
      for (const endMs = nowMs + seconds * 1000; nowMs < endMs && !party.run.result; nowMs += 50) {
        party.run.catchUp(nowMs);
        scribe.note(party.describe(), party.run.takeEvents());
        for (const member of party.seats.players)
          if (member.presence !== "dropped") steer(member, party.run.players.simulation.view);
      }
    },
  };
}

function started(...given) {
  const room = gather(...given);
  const ada = room.join("Ada");
  room.do("command", ada, READY);
  return { ...room, ada };
}

test.each(MODES)(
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
    room.scribe.end("interrupted");
    const { simulation } = room.party.run.players;
    const recording = await Recording.open(await recordingOf(room.kept[0]));

    expect(room.kept).toHaveLength(1);
    expect(recording.run).toMatchObject({ mode, party: 2, hasBot: false, players: [{ name: "Ada" }, { name: "Bo" }] });
    expect(recording.run.kills).toBeGreaterThan(0);
    expect(recording.run.players[1].fromTick).toBeGreaterThan(240);
    expect(recording.setup.hash).toBe(simulation.hash());
    expect(await verify(recording)).toMatchObject({ verified: true, differences: [] });
    expect(simulation.view).toMatchObject(pattern(await lastPicture(recording), expect));
  },
);

test("a bot's seat marks a run even after the bot has gone", () => {
  const room = started();
  room.do("command", room.ada, { type: "addBot", persona: "expert" });
  room.play(1);
  room.do("command", room.ada, { type: "remove", seat: 1 });
  room.play(1);
  room.scribe.end("interrupted");

  expect(room.kept).toMatchObject([{ hasBot: true, players: [{ guestToken: "Ada's token" }, { bot: "expert" }] }]);
});

test("a stand-in that plays for long counts as a bot's seat", () => {
  const room = started();
  room.do("drop", room.ada);
  room.play(17);
  room.scribe.end("interrupted");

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
  expect(room.scribe.save).toBeUndefined();
});

test("the tutorial is not kept", () => {
  const room = started({ kind: "solo", mode: "tutorial" });
  room.play(1);
  room.scribe.end("interrupted");

  expect(room.kept).toEqual([]);
});

test("a daily Expedition that runs out of time is kept under its day, and not ranked", async () => {
  const room = started({ kind: "solo", mode: "expedition", daily: "2030-01-01" }, []);
  room.play(1);
  room.party.run.players.simulation.view.restedTicks = -NEVER;
  room.play(1);
  const { daily } = room.party.describe();

  expect(room.kept).toMatchObject([{ outcome: "timeout", daily, setup: { seed: seedOfDay(daily) } }]);
  expect((await runSaveOf(room.kept[0])).row).toMatchObject({ daily, isTuned: 0, isRanked: 0 });
  expect((await runSaveOf({ ...room.kept[0], outcome: "won" })).row).toMatchObject({ daily, isRanked: 1 });
});
