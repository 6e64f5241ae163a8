import { test } from "vitest";
import { requestEntry } from "../../../client/net/api.ts";
import { RoomConnection } from "../../../client/net/room-connection.ts";
import { ServerClock } from "../../../client/net/server-clock.ts";
import { HOST, refusalOf, serve, SOLO, until } from "./harness.ts";

const entryId = "one-wish-to-play-0123456789";
const guestToken = "one-guest-of-the-game-012345";

async function lastSeat(t) {
  const game = await serve(t);
  const host = await game.enter(HOST);
  for (const name of ["Bo", "Cy"]) await game.join(host, name);
  return { ...game, host, wish: { way: "join", name: "Di", code: host.party.code } };
}

test.concurrent.for([{ entryId }, { guestToken }])(
  "a join whose socket never came is tried again by %j",
  async (id, t) => {
    const { server, enter, wish } = await lastSeat(t);
    const first = await requestEntry(server.url, { ...wish, ...id });
    t.expect(await refusalOf(enter(wish))).toBe("full");

    t.expect((await enter({ ...wish, ...id })).seatToken).toBe(first.seatToken);
  },
);

test.concurrent("a copy of a request, and a socket, that come after the retry has got in change nothing", async (t) => {
  const { server, enter, wish, host } = await lastSeat(t);
  const stale = await requestEntry(server.url, { ...wish, entryId });
  const player = await enter({ ...wish, entryId });
  const copy = await requestEntry(server.url, { ...wish, entryId });
  const link = new RoomConnection(new ServerClock(), { onState: () => undefined, takeMispredictions: () => 0 });

  t.expect(await refusalOf(link.open(server.url, stale))).toBe("replaced");
  t.expect(copy.seat).toBe(player.seat);
  player.send({ type: "rename", name: "Still here" });
  await until(() => host.party.seats[3]?.name === "Still here");
});

test.concurrent.for([SOLO, HOST, { way: "quick", name: "Ada" }])(
  "a repeated $way entry has one seat",
  async (wish, t) => {
    const { server } = await serve(t);
    const answers = await Promise.all([1, 2, 3].map(() => requestEntry(server.url, { ...wish, entryId })));

    t.expect(new Set(answers.map(({ seatToken }) => seatToken)).size).toBe(1);
    t.expect(server.rooms.all.map(({ setup }) => setup.controller.seats.members.length)).toEqual([1]);
  },
);

test.concurrent("a guest who is in their seat can take a second from another tab", async (t) => {
  const { enter } = await serve(t);
  const host = await enter({ ...HOST, guestToken });

  t.expect((await enter({ way: "join", name: "Bo", code: host.party.code, guestToken })).seat).toBe(1);
});
