import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "vitest";
import { messageFrame, PONG_FRAME, ScriptedClient } from "../../../bench/hosting/scripted-client.ts";
import { requestEntry } from "../../../client/net/api.ts";
import { bytesReadFrom, SocketPoller } from "../../../server/rooms/sockets/socket-poller.ts";
import { Message, SOCKET_PATH } from "../../../shared/protocol/wire/messages.ts";
import { encodeBatch } from "../../../shared/protocol/wire/input-batch.ts";
import { HOST, READY, seatOf, serve, SOLO, until } from "./harness.ts";

const command = (body) => messageFrame(Message.command, new TextEncoder().encode(JSON.stringify(body)));
const KEEP_ALIVE = messageFrame(Message.input, encodeBatch({ runNumber: 1, firstTick: 0, inputs: [] }));
/** It says that no ping need be timed for the longest time that it can. */
const UNTIMED_PING = messageFrame(Message.ping, Uint8Array.of(0, 0, 255));

async function socketPair({ onTestFinished }) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const far = connect(server.address().port, "127.0.0.1");
  const [near] = await once(server, "connection");
  onTestFinished(() => {
    far.destroy();
    near.destroy();
    server.close();
  });
  return { near, far, poller: new SocketPoller(near) };
}

test.concurrent(
  "a polled socket's data waits for the poll, and Node reads it again once a poll finds none",
  async (t) => {
    const { near, far, poller } = await socketPair(t);
    const byNode = [];
    near.on("data", (chunk) => byNode.push(String(chunk)));
    far.write("first");
    await until(() => byNode.length === 1);
    poller.setPolled(true);
    far.write("second");
    const polled = await until(() => {
      const chunk = poller.poll();
      poller.setPolled(true);
      return chunk;
    });
    t.expect([String(polled), byNode]).toEqual(["second", ["first"]]);

    t.expect([poller.poll(), poller.isPolled]).toEqual([undefined, false]);
    far.end("third");
    await once(near, "end");
    t.expect([byNode, bytesReadFrom(near)]).toEqual([["first", "third"], 16]);
  },
);

const socketOf = (room, index) => [...room.sockets.sockets.values()][index];

/** A second player, whose input flows and whose socket the room therefore polls. */
async function polledPlayer(t) {
  const game = await serve(t);
  const host = await game.enter(HOST);
  const { reservation } = await requestEntry(game.server.url, { way: "join", name: "Bo", code: host.party.code });
  const client = await ScriptedClient.join(game.server.url + SOCKET_PATH, reservation);
  t.onTestFinished(() => client.destroy());
  client.send(command(READY));
  await game.start(host);
  const socket = socketOf(game.server.rooms.find(host.party.code), 1);
  const untilPolled = () =>
    until(() => socket.poller.isPolled || void client.send(Buffer.concat([UNTIMED_PING, KEEP_ALIVE])));
  await untilPolled();
  return { host, client, socket, untilPolled };
}

test.concurrent("a polled player's messages are handled in order, however the stream is cut up", async (t) => {
  const { host, client, socket, untilPolled } = await polledPlayer(t);
  for (const cut of [1, 4, 12]) {
    await untilPolled();
    const [early, late] = [command({ type: "rename", name: "Early" }), command({ type: "rename", name: `Cut ${cut}` })];
    client.send(Buffer.concat([KEEP_ALIVE, early, late.subarray(0, cut)]));
    await until(() => seatOf(host, 1).name === "Early");
    client.send(Buffer.concat([late.subarray(cut), PONG_FRAME, KEEP_ALIVE]));
    await until(() => seatOf(host, 1).name === `Cut ${cut}`);
  }
  t.expect(socket.poller.bytesRead).toBeGreaterThan(0);
});

test.concurrent.for([
  ["sends a malformed message", (client) => client.send(messageFrame(77, [])), { away: true }],
  ["loses the connection", (client) => client.destroy(), { away: true }],
  ["leaves", (client) => client.leave(), undefined],
])("the room notices when a polled player %s, and its socket closes", async ([, act, seat], t) => {
  const { host, client, socket } = await polledPlayer(t);
  act(client);
  await until(() => seatOf(host, 1)?.away ?? true);
  t.expect(seatOf(host, 1) && { away: true }).toEqual(seat);
  client.destroy();
  await until(() => socket.socket.destroyed);
});

test.concurrent("a ping that must be timed is read as it arrives, and any other says how long it waited", async (t) => {
  const { bare, start, server } = await serve(t);
  const player = await bare(SOLO);
  await start(player);
  const socket = socketOf(server.rooms.find(player.party.code), 0);
  const waitOf = async (notice) => (await player.heard(Uint8Array.of(0, 0, notice)))[2];
  await until(async () => {
    player.input(0, []);
    return (await waitOf(255)) > 0;
  });
  await waitOf(0);
  for (let ping = 0; ping < 20; ping++) {
    player.input(0, []);
    t.expect([await waitOf(0), socket.poller.isPolled]).toEqual([0, false]);
  }
});

test.concurrent("a socket is dropped after two unanswered pings, and one that answers them is kept", async (t) => {
  const { enter, bare, server } = await serve(t);
  const { code } = (await enter(HOST)).party;
  const answering = await bare({ way: "watch", code });
  const { reservation } = await requestEntry(server.url, { way: "watch", code });
  const silent = await ScriptedClient.join(server.url + SOCKET_PATH, reservation);
  t.onTestFinished(() => silent.destroy());
  await until(() => answering.party.spectators === 2);
  await until(() => answering.party.spectators === 1);
  t.expect(answering.closeCode).toBeUndefined();
});
