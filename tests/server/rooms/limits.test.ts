import { test } from "vitest";
import { requestEntry } from "../../../client/net/api.ts";
import { Message } from "../../../shared/protocol/wire/messages.ts";
import { HOST, READY, refusalOf, seatOf, serve, SOLO, until } from "./harness.ts";

test.concurrent("a class of thirty at one address can all watch the demo and play at once", async (t) => {
  const { server } = await serve(t);
  const entries = [{ way: "demo" }, SOLO, HOST].flatMap((entry) => Array(30).fill(entry));
  const answers = await Promise.all(entries.map((entry) => refusalOf(requestEntry(server.url, entry))));
  t.expect(new Set(answers)).toEqual(new Set(["admitted"]));
});

test.concurrent(
  "an address that has its share of rooms may still join one, and open another once one closes",
  async (t) => {
    const { enter, join, server } = await serve(t, { limits: { roomsPerAddress: 2 } });
    const [first, second] = [await enter(HOST), await enter(HOST)];
    const watchBot = { way: "watchBot", mode: "level1", difficulty: "easy", persona: "novice" };

    t.expect(await Promise.all([enter(SOLO), enter(watchBot)].map(refusalOf))).toEqual([
      "addressLimit",
      "addressLimit",
    ]);
    t.expect(await Promise.all([join(first), enter({ way: "demo" })].map(refusalOf))).toEqual(["admitted", "admitted"]);
    second.leave();
    await until(() => !server.rooms.has(second.party.code));
    t.expect(await refusalOf(enter(SOLO))).toBe("admitted");
  },
);

test.concurrent(
  "an address that has its share of clients, here or awaited, can only take its seats back",
  async (t) => {
    const { enter, watch, server } = await serve(t, { limits: { clientsPerAddress: 2 } });
    const host = await enter(HOST);
    const { code } = host.party;
    await requestEntry(server.url, { way: "watch", code });

    t.expect(await refusalOf(watch(host))).toBe("addressLimit");
    t.expect(await refusalOf(enter({ way: "join", name: "", code, seatToken: "guess" }))).toBe("addressLimit");
    t.expect((await enter({ way: "join", name: "", code, seatToken: host.seatToken })).seat).toBe(0);
  },
);

test.concurrent(
  "a lobby or a pause that stands unchanged is closed, spectators or not, and a run is not",
  async (t) => {
    const { enter, watch, play } = await serve(t, { limits: { idleMs: 4000, soloWaitMs: 4000 } });
    const playing = await enter(SOLO);
    play(playing);
    const paused = await enter(SOLO);
    paused.send({ type: "pause" });
    const lobby = await enter(HOST);
    const idle = [lobby, paused, await watch(lobby)];

    await until(() => idle.every(({ refusal }) => refusal));
    t.expect([...idle, playing].map(({ refusal }) => refusal)).toEqual(["idle", "idle", "idle", undefined]);
  },
);

test.concurrent("a client that has stopped reading is cut off, and its party plays on", async (t) => {
  const { enter, bare, start, server, logged } = await serve(t, { limits: { queuedBytes: 500 } });
  const host = await enter(HOST);
  const stuck = await bare({ way: "join", name: "Bo", code: host.party.code });
  await start(host, stuck);
  // As when the kernel's buffers are full, which on loopback would take megabytes.
  server.rooms.find(host.party.code).clients[1].ref._socket.cork();
  for (let count = 0; count < 50; count++) stuck.bytes(Message.ping, Uint8Array.of(0));

  await until(() => seatOf(host, 1).away);
  t.expect(logged).toMatchObject([{ room: host.party.code, clients: 1 }]);
  t.expect(host).toMatchObject({ reconnecting: false, party: { status: "playing" } });
});

test.concurrent("the limits on a message's size and on their rate can be raised", async (t) => {
  const { bare } = await serve(t, { limits: { messageBytes: 3000, messagesPerSecond: 1000 } });
  const client = await bare(HOST);
  client.send({ ...READY, ready: false, padding: "x".repeat(2000) });
  for (let count = 0; count < 600; count++) client.input(0, []);
  await client.heard();

  client.send({ ...READY, padding: "x".repeat(3000) });
  t.expect(await until(() => client.closeCode)).toBe(1009);
});
