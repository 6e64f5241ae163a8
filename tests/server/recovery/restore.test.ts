import { expect, test } from "vitest";
import { recordingOf } from "../../../bench/storage/played-run.ts";
import { OFFERED_MODES } from "../../../content/catalog.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { checkpointOf, unfinishedRunOf } from "../../../server/recovery/checkpoint.ts";
import { restoreController } from "../../../server/recovery/restore.ts";
import { verify } from "../../../server/replay/verify.ts";
import { hashOfToken } from "../../../server/rooms/codes.ts";
import { LIMITS } from "../../../server/rooms/limits.ts";
import { controllerFor } from "../../../server/rooms/new-room.ts";
import { runSaveOf } from "../../../server/store/saves.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { clocked, gather, READY, started } from "../rooms/clocked-party.ts";

const OPTIONS = { tunings: [], limits: LIMITS };

const plain = (value) => JSON.parse(JSON.stringify(value));
const checkpoint = ({ party, recorder }) => plain(checkpointOf(party, recorder.record, "interrupted"));
const verdictOf = async (run) => (await verify(await Recording.open(await recordingOf(run)))).verdict;

/** The party as the next process has it, from an earlier checkpoint and the whole log. */
async function restore(room, saved = checkpoint(room), options = OPTIONS) {
  const party = await restoreController(saved, room.party.run?.log.bytes ?? new Uint8Array(), options);
  const next = clocked(party, { restored: saved.record, startMs: Math.ceil(performance.now() / 500) * 500 });
  return Object.assign(next, { back: (member) => next.join(member.name, { seatToken: member.token }) });
}

test.for(OFFERED_MODES)(
  "a party's %s run comes back exactly from a checkpoint and the log after it, and verifies",
  async (mode) => {
    const room = started({ mode });
    room.do("command", room.ada, { type: "addBot", persona: "skilled" });
    room.play(4);
    const [bo, cy] = [room.join("Bo"), room.join("Cy")];
    room.play(4);
    room.do("leave", cy);
    room.do("drop", bo);
    room.play(2);
    const saved = checkpoint(room);
    room.play(6);

    const next = await restore(room, saved);
    next.recorder.note();
    const facts = ({ party: { run }, recorder }) =>
      plain([
        run.id,
        run.driver.simulation.hash(),
        recorder.record,
        run.snapshot().tally,
        run.snapshot().departed,
        run.driver.standIns.ticksFought(3),
      ]);
    expect(facts(next)).toEqual(facts(room));
    expect(next.party.run.takeEvents()).toEqual([]);

    expect(next.back(room.ada)).toMatchObject({ seat: 0, token: room.ada.token });
    next.play(6);
    next.recorder.end("interrupted");
    expect(next.world.tick).toBeGreaterThan(room.world.tick + 120);
    expect(next.kept).toMatchObject([
      { id: room.party.run.id, players: [{ name: "Ada" }, {}, { name: "Bo" }, { name: "Cy" }] },
    ]);
    expect(await verdictOf(next.kept[0])).toBe("verified");
  },
);

test("a checkpoint holds no token, and a removed player stays removed", async () => {
  const room = started();
  const bo = room.join("Bo");
  room.play(1);
  room.do("command", room.ada, { type: "remove", seat: 1 });
  const text = JSON.stringify(checkpoint(room));

  for (const secret of [room.ada.token, bo.token, "Ada's token", "Bo's token"]) expect(text).not.toContain(secret);
  expect((await restore(room)).party.seats.banned).toContain(hashOfToken(bo.token));
});

test("a restored party waits for all who were there, and at most 10 s after the first is back", async () => {
  const room = started();
  const bo = room.join("Bo");
  room.play(5);
  const [patient, hasty] = [await restore(room), await restore(room)];

  patient.idle(40);
  for (const each of [patient, hasty]) each.back(room.ada);
  for (const each of [patient, hasty]) each.play(9);
  expect([patient.party.run.status, patient.world.tick]).toEqual(["paused", room.world.tick]);
  patient.back(bo);
  patient.play(1);
  expect([patient.party.run.status, patient.world.tick], "the count-in").toEqual(["playing", room.world.tick]);

  hasty.play(6);
  expect(hasty.world.tick).toBeGreaterThan(room.world.tick);
  expect(hasty.party.describe().seats).toMatchObject([{ away: false }, { away: true }]);
});

test("a party cannot restart a run while it waits, and a run that nobody returns to keeps its seats", async () => {
  const room = started();
  room.join("Bo");
  room.play(5);
  const [next, deserted] = [await restore(room), await restore(room)];
  next.do("command", next.back(room.ada), READY);

  expect(next.party.run.id).toBe(room.party.run.id);
  expect([deserted.wait(61), deserted.party.attendance.isWaiting]).toEqual([false, true]);
});

test("a restored lobby keeps its host and its ready flags, and starts with everyone in it", async () => {
  const room = gather({ difficulty: "hard" });
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  room.do("command", bo, READY);
  const next = await restore(room);
  next.back(bo);
  next.wait(8);
  expect(next.party.describe()).toMatchObject({ status: "lobby", hostSeat: 0, difficulty: "hard" });

  next.do("command", next.back(ada), READY);
  expect(next.party.describe()).toMatchObject({ status: "playing", seats: [{ away: false }, { away: false }] });
});

test("putting a solo run aside applies the input that has arrived, so that no tick is played twice", async () => {
  const room = started({ kind: "solo" });
  room.play(5);
  const { lastInputTick } = room.party.run.driver;
  expect(room.world.heroes[0].tick).toBeLessThan(lastInputTick);
  room.party.putAside();

  expect((await restore(room)).world.heroes[0].tick).toBe(lastInputTick);
});

test("a run keeps its own rules and board under a server with other default rules", async () => {
  const room = started({ kind: "solo", mode: "survival" }, []);
  room.play(5);
  const next = await restore(room, checkpoint(room), { ...OPTIONS, tunings: [{ hero: { hp: 7 } }] });
  next.recorder.end("interrupted");

  expect(next.world.heroes[0].stats).toEqual(room.world.heroes[0].stats);
  expect((await runSaveOf(next.kept[0])).row).toMatchObject({ isTuned: 0, isRanked: 1 });
});

test("another version's run goes on if it plays the same from its start, whatever shape its state had", async () => {
  const room = started({ mode: "survival" });
  room.play(10);
  const saved = checkpoint(room);
  room.play(2);
  const older = (change) => ({
    ...saved,
    run: { ...saved.run, simulation: "2", state: { of: "another shape" }, ...change },
  });

  expect((await restore(room, older())).party.run.driver.simulation.hash()).toBe(
    room.party.run.driver.simulation.hash(),
  );
  // Another seed would not do, because ten seconds of two seeds can end with the same figures.
  const playsDifferently = older({ spec: { ...saved.run.spec, heroIds: [1, 2] } });
  await expect(restore(room, playsDifferently)).rejects.toThrow("does not play it as 2 did");
  const board = { ...saved.record.board, rulesVersion: "another" };
  await expect(restore(room, { ...older(), record: { ...saved.record, board } })).rejects.toThrow("does not play it");
});

test("a checkpoint alone gives a run that verifies, with no simulation", async () => {
  const room = started({ mode: "survival" });
  room.play(8);
  const saved = checkpoint(room);
  room.play(2);
  const run = unfinishedRunOf(saved, room.party.run.log.bytes, "interrupted");

  expect(run).toMatchObject({ outcome: "interrupted", lastTick: saved.run.state.world.tick });
  expect(await verdictOf(run)).toBe("verified");
});

test("bots' run is restored with the bots' own state, so that it ends as it would have", async () => {
  const entry = { way: "watchBot", mode: "level1", difficulty: "normal", persona: "average" };
  const bots = controllerFor(entry, { ...OPTIONS, BotRun });
  const step = ({ run }, ticks) => Array.from({ length: ticks }, () => run.driver.step());
  bots.update(0, 1);
  step(bots, 300);
  const saved = plain(checkpointOf(bots, undefined, "interrupted"));
  step(bots, 300);
  const restored = await restoreController(saved, bots.run.log.bytes, OPTIONS);
  for (const each of [bots, restored]) step(each, 600);

  expect([restored.run.id, restored.run.driver.simulation.hash()]).toEqual([
    bots.run.id,
    bots.run.driver.simulation.hash(),
  ]);
});
