import { test } from "vitest";
import { requestEntry } from "../../../client/net/api.ts";
import { HOST, serve, until } from "./harness.ts";

test.concurrent("Colyseus keeps reservations in the two private members that a closing room clears", async (t) => {
  const { enter, server } = await serve(t);
  const { code } = (await enter(HOST)).party;
  const { sessionId } = (await requestEntry(server.url, { way: "watch", code })).reservation;
  const room = server.rooms.find(code);
  const timer = room._reservedSeatTimeouts[sessionId];
  t.expect(Object.keys(room._reservedSeats)).toEqual([sessionId]);
  t.expect(timer._destroyed).toBe(false);

  await room.close("idle");
  t.expect([room.hasReservedSeat(sessionId), timer._destroyed]).toEqual([false, true]);
});

test.concurrent("a reservation counts as a pending join until it is used or expires", async (t) => {
  const { enter, server } = await serve(t);
  const { code } = (await enter(HOST)).party;
  const room = server.rooms.find(code);
  t.expect([room.pendingJoins, room.tickets.length]).toEqual([0, 1]);
  room.seatReservationTimeout = 0.05;
  await room.reserve({ address: "somewhere" });
  t.expect([room.pendingJoins, room.tickets.length]).toEqual([1, 2]);
  await until(() => room.pendingJoins === 0);
});
