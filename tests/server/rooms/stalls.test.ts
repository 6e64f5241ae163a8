import { Client } from "colyseus.js";
import { expect, test, vi } from "vitest";
import { requestEntry } from "../../../client/net/api.ts";
import { Scheduler } from "../../../server/rooms/scheduler.ts";
import { SOCKET_PATH } from "../../../shared/protocol/wire/messages.ts";
import { HOST, serve, until } from "./harness.ts";

// These tests stop the thread or set its clock, so they run one at a time.

const stall = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

test("rooms that are due together are all read before any is stepped, and a removed room is not woken", async () => {
  const scheduler = new Scheduler();
  const calls = [];
  const [first, second, third, removed] = ["first", "second", "third", "removed"].map((name) => ({
    readSockets: () => calls.push(`read ${name}`),
    wake: () => [calls.push(`wake ${name}`), scheduler.remove(third)],
    onStall: () => undefined,
  }));
  const atMs = performance.now() + 5;
  for (const room of [first, second, third, removed]) scheduler.wakeBy(room, atMs);
  scheduler.wakeBy(first, atMs + 60_000);
  scheduler.remove(removed);
  await until(() => calls.length > 0);
  expect(calls).toEqual(["read first", "read second", "read third", "wake first", "wake second"]);
});

test("a stall that comes between a late timer and its wake-up is reported", async () => {
  const scheduler = new Scheduler();
  const room = { readSockets: vi.fn(), wake: vi.fn(), onStall: vi.fn() };
  // From an immediate, the loop goes on to the timers, and then to the immediates that were set before them.
  await new Promise(setImmediate);
  scheduler.wakeBy(room, performance.now());
  stall(20);
  setImmediate(stall, 1050);

  await until(() => room.wake.mock.calls.length > 0);

  expect(room.onStall).toHaveBeenCalledBefore(room.wake);
});

test("a wall clock that is set back does not make a client's messages count as a flood", async (t) => {
  const { bare } = await serve(t, { limits: { messagesPerSecond: 10 } });
  const player = await bare(HOST);
  await player.heard();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - 3_600_000 });
  t.onTestFinished(() => vi.useRealTimers());
  for (let sent = 0; sent < 15 && !player.closeCode; sent++) {
    player.send({ type: "rename", name: `Name ${sent}` });
    await until(() => player.closeCode ?? player.party.seats[0]?.name === `Name ${sent}`);
    // The limit is a rate, so the sender has to keep under it.
    stall(150);
  }
  expect(player.closeCode).toBeUndefined();
});

test("the backlog of a stall is not a flood, and a reservation outlasts the stall", async (t) => {
  const { bare, server } = await serve(t, { limits: { messagesPerSecond: 100 } });
  const player = await bare(HOST);
  const { code } = player.party;
  const room = server.rooms.find(code);
  room.seatReservationTimeout = 3;
  const { reservation } = await requestEntry(server.url, { way: "watch", code });
  for (let sent = 0; sent < 300; sent++) player.input(0, []);
  player.send({ type: "rename", name: "Last" });
  stall(3200);

  await new Client(server.url + SOCKET_PATH).consumeSeatReservation(reservation).then((watching) => watching.leave());
  await until(() => player.closeCode ?? player.party.seats[0]?.name === "Last");
  expect(player.closeCode).toBeUndefined();
});
