import { spawn } from "node:child_process";
import { once } from "node:events";
import { Callbacks, Client } from "colyseus.js";
import { test } from "vitest";
import { codeFor } from "../../../shared/protocol/party.ts";
import { HOST, serve, SOLO, until } from "./harness.ts";

const EXAMPLE = new URL("../../../examples/watch.mjs", import.meta.url).pathname;

async function reserve(server, code) {
  const body = JSON.stringify({ way: "watch", code });
  const headers = { "Content-Type": "application/json" };
  return (await (await fetch(`${server.url}/api/entries`, { method: "POST", headers, body })).json()).reservation;
}

/** Watches as the manual says, with no option, schema class or message of the game's. */
async function watchAsStock(server, code, reservation = reserve(server, code)) {
  const room = await new Client(`${server.url}/ws`).consumeSeatReservation(await reservation);
  const watcher = {
    room,
    frames: [],
    closeCode: undefined,
    names: () => [...room.state.heroes.values()].map(({ name }) => name),
  };
  const receive = room.connection.events.onmessage;
  room.connection.events.onmessage = (event) => (watcher.frames.push(Buffer.from(event.data)), receive(event));
  room.onLeave((code) => (watcher.closeCode = code));
  await until(() => room.state.status ?? watcher.closeCode);
  return watcher;
}

function runExample({ onTestFinished }, link) {
  const child = spawn(process.execPath, [EXAMPLE, link]);
  const program = { stdout: "", stderr: "", status: once(child, "close").then(([status]) => status) };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (chunk) => (program[stream] += chunk));
  onTestFinished(() => child.kill());
  return program;
}

test.concurrent("the example, in a process of its own, reports a run from its lobby to its end", async (t) => {
  const { enter, start, server, worldOf } = await serve(t);
  const host = await enter(HOST);
  const program = runExample(t, `${server.url}/watch/${host.party.code}`);
  await until(() => program.stdout.includes("level1: lobby"));
  await start(host);
  await until(() => program.stdout.includes("Ada has 300/300 HP at x = 1180"));
  Object.assign(worldOf(host).heroes[0], { hp: 1, x: 2150 });

  t.expect(await program.status).toBe(0);
  t.expect(program.stdout).toMatch(/playing[^]*Ada has 1\/300 HP[^]*Ada has 0\/300 HP/);
  t.expect(program.stdout).toContain("level1: ended");
  t.expect(program.stderr).toBe("");
});

test.concurrent("the example names the cause when its code is wrong", async (t) => {
  const { server } = await serve(t);
  const program = runExample(t, `${server.url}/watch/CCCCC`);
  t.expect(await program.status).toBe(1);
  t.expect(program.stderr).toMatch(/Error: .*code/);
});

test.concurrent.for(["level1", "survival", "expedition", "tutorial"])(
  "a stock client that joins %s late reads what the game's own client reads",
  async (mode, t) => {
    const { enter, server, play } = await serve(t);
    const player = await enter({ ...SOLO, mode });
    play(player, {
      readInput: (_, tick) => ({ moveX: tick % 40 < 20 ? 1 : -1, moveY: 0, aimX: 0, aimY: 0, presses: [] }),
    });
    await until(() => player.state.world.tick > 120);
    const { room } = await watchAsStock(server, codeFor(player.party, "watch"));
    const moves = [];
    const callbacks = Callbacks.get(room);
    callbacks.onAdd("heroes", (hero) => callbacks.listen(hero, "x", (x) => moves.push(x)));
    await until(() => moves.length > 3);
    player.send({ type: "pause" });
    await until(() => room.state.status === "paused" && player.party.status === "paused");

    const { phase, tick, heroes } = player.state.world;
    const [{ x, y, hp, maxHp }] = heroes;
    t.expect(room.state.toJSON()).toMatchObject({ mode, phase, tick, heroes: { 1: { name: "Ada", x, y, hp, maxHp } } });
    t.expect(room.state.packed).toBeUndefined();
  },
);

test.concurrent("a stock client follows a lobby, a late joiner, a leaver and a rematch in another mode", async (t) => {
  const { enter, join, start, server, worldOf } = await serve(t);
  const host = await enter(HOST);
  host.send({ type: "addBot", persona: "novice" });
  const { room, names } = await watchAsStock(server, host.party.code);
  t.expect(room.state.toJSON()).toMatchObject({ status: "lobby", mode: "level1", phase: "past", tick: 0, heroes: {} });
  const seen = [];
  const callbacks = Callbacks.get(room);
  callbacks.listen("status", (status) => seen.push(status));
  callbacks.onRemove("heroes", ({ name }) => seen.push(`${name} left`));

  await start(host);
  const guest = await join(host);
  await until(() => names().length === 3);
  t.expect(names()).toEqual(["Ada", "novice bot", "Bo"]);
  guest.leave();
  await until(() => names().length === 2 && room.state.tick > 0);
  worldOf(host).outcome = "lost";
  await until(() => room.state.status === "ended");
  host.send({ type: "configure", mode: "survival" });
  await start(host);
  await until(() => room.state.status === "playing");

  t.expect(seen).toEqual(["lobby", "playing", "Bo left", "ended", "playing"]);
  t.expect([room.state.mode, ...names()]).toEqual(["survival", "Ada", "novice bot"]);
});

test.concurrent("a stock client that sends nothing outlasts every time-out for a player, and may ping", async (t) => {
  const limits = { silenceMs: 50, arrivalMs: 50, seatHoldMs: 50, unwatchedMs: 2000 };
  const { enter, server } = await serve(t, { limits });
  const opener = await enter({ way: "watchBot", mode: "level1", difficulty: "normal", persona: "average" });
  const watcher = await watchAsStock(server, opener.party.code);
  opener.leave();
  // The transport drops a socket after 9 s in which it has answered none of its pings.
  await until(() => watcher.room.state.tick > 10 * 60);
  await new Promise((answered) => watcher.room.ping(answered));
  t.expect(watcher.closeCode).toBeUndefined();
});

test.concurrent("no code or token of a private room is in any byte that a spectator is sent", async (t) => {
  const { enter, start, server, worldOf } = await serve(t);
  const guestToken = "a".repeat(40);
  const host = await enter({ ...HOST, isPublic: false, guestToken });
  const { invite } = host.party;
  const watcher = await watchAsStock(server, invite.watch);
  await start(host);
  worldOf(host).outcome = "lost";
  await until(() => watcher.room.state.status === "ended");

  const sent = Buffer.concat(watcher.frames).toString("latin1");
  t.expect(sent).toContain("Ada");
  for (const secret of [...Object.values(invite), host.seatToken, guestToken]) t.expect(sent).not.toContain(secret);
});

test.concurrent("a reservation for a public room shows nothing once the room has gone private", async (t) => {
  const { enter, server } = await serve(t);
  const host = await enter(HOST);
  const reservation = await reserve(server, host.party.code);
  host.send({ type: "configure", isPublic: false });
  await until(() => !host.party.isPublic);
  const watcher = await watchAsStock(server, undefined, reservation);
  t.expect([watcher.closeCode, watcher.frames]).toEqual([4106, []]);
});
