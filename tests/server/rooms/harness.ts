import { Client } from "colyseus.js";
import { pino } from "pino";
import { vi } from "vitest";
import { DelayingProxy } from "../../../bench/net/delaying-proxy.ts";
import { requestEntry } from "../../../client/net/api.ts";
import { connect } from "../../../client/net/connect.ts";
import { startServer } from "../../../server/server.ts";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { codeFor } from "../../../shared/protocol/party.ts";
import { encodeBatch } from "../../../shared/protocol/wire/input-batch.ts";
import { Message, SOCKET_PATH } from "../../../shared/protocol/wire/messages.ts";
import { RoomReader, RoomSchema } from "../../../shared/protocol/wire/room-state.ts";

const LEVEL = { mode: "level1", difficulty: "normal", isPublic: true };
export const SOLO = { way: "solo", name: "Ada", ...LEVEL };
export const HOST = { way: "host", name: "Ada", ...LEVEL };
export const READY = { type: "ready", ready: true };
/** The first tick after the count-in. */
export const PLAY_TICK = 120;

export const until = (condition) => vi.waitUntil(condition, { timeout: 45_000, interval: 10 });
export const piloting = (steer) => ({ readInput: (view, tick) => ({ ...IDLE_INPUT, ...steer(view, tick) }) });
export const seatOf = (session, seat = session.seat) => session.party.seats.find((view) => view.seat === seat);
export const heroOf = (world, id = 1) => world.heroes.find((hero) => hero.id === id);
export const refusalOf = (entering) =>
  entering.then(
    () => "admitted",
    (error) => error.refusal,
  );

/** A real server on loopback, with ways to enter it. All of it ends with the test. */
export async function serve({ onTestFinished }, { limits = {}, ...options } = {}) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  // A loaded machine must not make a player seem away, unless a test asks for that.
  const server = await startServer({ port: 0, log, limits: { silenceMs: 600_000, ...limits }, ...options });
  const cleanups = [];
  onTestFinished(async () => {
    for (const cleanup of cleanups.reverse()) cleanup();
    await server.close();
  });

  async function enter(entry, url = server.url, options = undefined) {
    const session = await connect(url, entry, options);
    cleanups.push(() => session.leave());
    return session;
  }

  const join = ({ party }, name = "Bo", url = server.url) => enter({ way: "join", name, code: party.code }, url);
  const runOf = ({ party }) => server.rooms.find(party.code).setup.controller.run;

  return {
    server,
    logged,
    enter,
    join,
    runOf,
    watch: ({ party }) => enter({ way: "watch", code: codeFor(party, "watch") }),
    /** The server's live world, which a test may also change. */
    worldOf: (session) => runOf(session).driver.simulation.view,

    async link(shape = { roundTripMs: 0, jitterMs: 0 }) {
      const proxy = await DelayingProxy.open(server.url, shape);
      cleanups.push(() => proxy.close());
      return proxy;
    },

    async start(...sessions) {
      for (const session of sessions) session.send(READY);
      await until(() => sessions.every(({ party }) => party.status === "playing"));
    },

    /** Runs a session's frame loop, and gathers the events that its frames bring. */
    play(session, inputSource = piloting(() => ({}))) {
      const loop = { events: [], frame: undefined, stop: () => clearInterval(timer) };
      const timer = setInterval(() => {
        const now = performance.now();
        session.drive(now, inputSource);
        loop.frame = session.frame(now, 0);
        loop.events.push(...(loop.frame?.events ?? []));
      }, 16);
      cleanups.push(loop.stop);
      return loop;
    },

    /** A bare socket in a room, which sends whatever it is told to. */
    async bare(entry) {
      const { reservation, code } = await requestEntry(server.url, entry);
      const room = await new Client(server.url + SOCKET_PATH).consumeSeatReservation(reservation, RoomSchema);
      room.reconnection.enabled = false;
      const client = {
        events: [],
        closeCode: undefined,
        get party() {
          return client.state && { ...client.state.party, code };
        },
        frame: (bytes) => room.connection.send(bytes),
        bytes: (type, bytes) => room.sendBytes(type, bytes),
        send: (command) => room.sendBytes(Message.command, new TextEncoder().encode(JSON.stringify(command))),
        input(firstTick, inputs, runNumber = client.party.runNumber) {
          const whole = inputs.map((input) => ({ ...IDLE_INPUT, ...input }));
          room.sendBytes(Message.input, encodeBatch({ runNumber, firstTick, inputs: whole }));
        },
        /** Resolves once the server has handled everything sent before it. */
        heard: (ping = Uint8Array.of(0)) =>
          new Promise((resolve) => {
            const stop = room.onMessage(Message.ping, (pong) => resolve((stop(), pong)));
            room.sendBytes(Message.ping, ping);
          }),
      };
      const reader = new RoomReader();
      room.onStateChange((node) => {
        const { state, events } = reader.read(node);
        client.state = state;
        client.events.push(...events);
      });
      room.onLeave((code) => (client.closeCode = code));
      await until(() => client.party);
      return client;
    },
  };
}
