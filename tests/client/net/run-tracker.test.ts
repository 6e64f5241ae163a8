import { expect, test } from "vitest";
import { RunTracker } from "../../../client/net/run-tracker.ts";
import { ServerClock } from "../../../client/net/server-clock.ts";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import { virtualGame } from "./virtual-game.ts";

/** Every patch of the first half minute of a novice's fight. */
function recordPatches() {
  const game = virtualGame([{ roundTripMs: 0 }], { persona: "novice", overlay: { hero: { hp: 9000 } } });
  game.runUntil(() => game.nowMs > 30_000);
  return game.clients[0].patches.map(({ state, events }) => ({
    state: { ...state, party: { ...state.party, seats: [{ seat: 0, away: false }] } },
    events,
  }));
}

const PATCHES = recordPatches();
const idle = { readInput: () => IDLE_INPUT };
const paused = ({ state }) => ({ state: { ...state, party: { ...state.party, status: "paused" } }, events: [] });

function feed(tracker, patches, roomId = "first") {
  const admission = { seat: 0, seatToken: "token", reservation: { roomId, sessionId: "session" } };
  for (const { state, events } of patches) tracker.receive(state, events, admission, new ServerClock());
  return tracker;
}

const tracking = (patches) => feed(new RunTracker(() => undefined), patches);
/** The local time at which a client with no delay would play this tick. */
const timeOf = ({ song }, tick) => song.originMs + tickToMs(tick);

test("play that a restored room has lost is not counted twice", () => {
  const whole = tracking(PATCHES).stats;
  const restoredAt = PATCHES.length - 300;
  const tracker = tracking(PATCHES);

  feed(tracker, [paused(PATCHES[restoredAt])], "restored");
  expect(tracker.stats.grades.good).toBeLessThan(whole.grades.good);
  expect(tracker.stats.damageTaken).toBeLessThan(whole.damageTaken);
  feed(tracker, PATCHES.slice(restoredAt + 1), "restored");

  expect(tracker.stats).toMatchObject({ grades: whole.grades, damageTaken: whole.damageTaken });
});

test("a restored run has a new key, and is shown still at its own tick", () => {
  const tracker = tracking(PATCHES);
  const { runKey } = tracker;
  const { state } = PATCHES.at(-1);
  tracker.playback.frame(timeOf(state, state.world.tick), 0);

  const restored = paused(PATCHES.at(-40));
  feed(tracker, [restored], "restored");

  expect(tracker.runKey).not.toBe(runKey);
  expect(tracker.playback.frame(1e6, 0)).toMatchObject({ view: { tick: restored.state.world.tick }, events: [] });
});

test("a client that played on through a stall of its server goes back for the count-in, and steers at once", () => {
  const tracker = tracking(PATCHES);
  const { state } = PATCHES.at(-1);
  const { tick } = state.world;
  for (let ahead = 0; ahead < 240; ahead++) tracker.playback.drive(timeOf(state, tick + ahead), idle);
  expect(tracker.stats.ticks).toBeGreaterThan(200);

  const tempo = new TempoMap(state.tempo);
  const counting = { ...state, song: { originMs: state.song.originMs + 7000, playBeat: tempo.nextBeat(tick) } };
  feed(tracker, [{ state: counting, events: [] }]);
  const playTick = tempo.tickOf(counting.song.playBeat);
  expect(tracker.stats.ticks).toBe(0);

  // This is also what someone sees who joins in mid count-in.
  const frame = tracker.playback.frame(timeOf(counting, playTick - 70), 0);
  expect([frame.view.tick, Math.ceil(frame.countIn)]).toEqual([tick, 3]);
  tracker.playback.drive(timeOf(counting, playTick + 10), idle);
  expect(tracker.stats.ticks).toBeGreaterThan(0);
});

test("the song and the picture stand still while the link is down", () => {
  const { playback } = tracking(PATCHES);
  const { state } = PATCHES.at(-1);
  const { view, pictureMs } = playback.frame(timeOf(state, state.world.tick), 0);

  playback.hold();

  expect(playback.songMs(1e6)).toBeUndefined();
  expect(playback.frame(1e6, 0)).toMatchObject({ view: { tick: view.tick }, pictureMs });
});
