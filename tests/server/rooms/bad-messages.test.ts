import { Protocol } from "@colyseus/core";
import { test } from "vitest";
import { MAX_LAG_TICKS, tickToMs } from "../../../shared/time/ticks.ts";
import { Message } from "../../../shared/protocol/wire/messages.ts";
import { heroOf, HOST, PLAY_TICK, READY, seatOf, serve, SOLO, until } from "./harness.ts";

const RUN = { moveX: 1 };
const STEP = 5;
const SPAWN_X = 1180;
const json = (value) => [...new TextEncoder().encode(JSON.stringify(value))];
const bytes = (type, ...body) => Uint8Array.of(Protocol.ROOM_DATA_BYTES, type, ...body);
const HEADER = [1, 0, 0, 0, 1];

const MALFORMED = {
  "an empty frame": new Uint8Array(),
  text: "hello",
  "an unknown code": Uint8Array.of(99, 1, 2),
  "a type that claims to be 4 GB long": Uint8Array.of(Protocol.ROOM_DATA, 0xdb, 255, 255, 255, 255),
  "a type named after a prototype's key": Uint8Array.of(
    Protocol.ROOM_DATA,
    0xa9,
    ...new TextEncoder().encode("__proto__"),
  ),
  "a request": Uint8Array.of(Protocol.ROOM_REQUEST, 1, 0xdb),
  "an unknown type": bytes(77),
  "input with no header": bytes(Message.input, 1),
  "input cut short": bytes(Message.input, ...HEADER, 1, 0, 0),
  "an unknown button": bytes(Message.input, ...HEADER, 1, 0, 0, 0, 0, 0, 0, 9, 0, 0),
  "too many presses": bytes(Message.input, ...HEADER, 5, ...Array(21).fill(0)),
  "too many ticks": bytes(Message.input, ...HEADER, ...Array(7 * 28).fill(0)),
  "a command that is not JSON": bytes(Message.command, 123),
  "a command with a bad value": bytes(Message.command, ...json({ type: "remove", seat: "0" })),
  "an oversized frame": bytes(Message.input, ...Array(2000).fill(0)),
};

test.concurrent(
  "a malformed or oversized message ends its sender's connection, and disturbs nobody else",
  async (t) => {
    const { enter, bare, start, logged } = await serve(t);
    const host = await enter(HOST);
    await start(host);
    for (const [what, frame] of Object.entries(MALFORMED)) {
      const sender = await bare({ way: "join", name: "Bo", code: host.party.code });
      sender.frame(frame);
      t.expect(await until(() => sender.closeCode), what).toBeOneOf([4002, 1009]);
      await until(() => seatOf(host, 1)?.away);
      host.send({ type: "remove", seat: 1 });
      await until(() => !seatOf(host, 1));
    }
    t.expect(host).toMatchObject({ refusal: undefined, reconnecting: false, party: { status: "playing" } });
    t.expect(logged).toEqual([]);
  },
);

/** A paused solo run: the world stands at a known tick, so what a message does is the same on any machine. */
async function held(t, options = {}) {
  const game = await serve(t, options);
  const player = await game.bare(SOLO);
  await game.start(player);
  const world = game.worldOf(player);
  await until(() => world.tick > PLAY_TICK + MAX_LAG_TICKS);
  player.send({ type: "pause" });
  await until(() => player.party.status === "paused");
  const { tick } = world;
  async function playOn() {
    player.send({ type: "resume" });
    await until(() => heroOf(world).tick > tick + 60);
    return player.events.filter(({ type }) => type === "judge");
  }
  return { player, hero: heroOf(world), tick, beatTick: tick - (tick % 30), playOn };
}

test.concurrent("replayed input moves a hero once", async (t) => {
  const { player, hero, tick, playOn } = await held(t);
  for (let copy = 0; copy < 50; copy++) player.input(tick - 9, Array(10).fill(RUN));
  await playOn();
  t.expect(hero.x).toBe(SPAWN_X + 10 * STEP);
});

test.concurrent("input dated in the future, or for another run, does nothing", async (t) => {
  const { player, hero, tick, beatTick, playOn } = await held(t);
  const early = { ...RUN, presses: [{ action: "dash", atMs: tickToMs(beatTick + 30) }] };
  player.input(tick + 1, Array(27).fill(RUN));
  player.input(beatTick + 30, [early]);
  player.input(2 ** 32 - 1, [RUN]);
  player.input(tick - 5, [RUN], 9);
  player.input(tick, [RUN]);

  t.expect(await playOn()).toEqual([]);
  t.expect(hero.x).toBe(SPAWN_X + STEP);
});

test.concurrent("an overlong or non-finite move is no faster than a run", async (t) => {
  const { player, hero, tick, playOn } = await held(t);
  player.input(tick - 5, [{ moveX: 1e9 }, { moveX: NaN, aimX: NaN }, { moveX: Infinity, aimY: -Infinity }]);
  const corner = [1, 0, 0, tick >> 8, tick & 255, 0, 127, 128, 127, 255, 128, 0];
  player.bytes(Message.input, Uint8Array.from(corner));
  await playOn();
  t.expect(hero.x).toBe(SPAWN_X + 2 * STEP);
});

test.concurrent(
  "a stamp that is non-finite, backdated or ahead of its tick is a Miss, though it names the beat",
  async (t) => {
    const { player, tick, playOn } = await held(t);
    const beatMs = (beats) => (Math.floor(tick / 30) + beats) * 500;
    const presses = [NaN, Infinity, beatMs(-1), beatMs(1)].map((atMs, index) => ({
      action: ["strike", "dash", "anchor", "slam"][index],
      atMs,
    }));
    player.input(tick, [{ presses }]);
    t.expect((await playOn()).map(({ grade }) => grade)).toEqual(["miss", "miss", "miss", "miss"]);
  },
);

test.concurrent("a press held back past the lag cap is a Miss", async (t) => {
  const { player, tick, beatTick, playOn } = await held(t);
  player.input(beatTick - 60, [{ presses: [{ action: "strike", atMs: tickToMs(beatTick - 60) }] }]);
  player.input(tick, [{}]);
  t.expect(await playOn()).toMatchObject([{ action: "strike", grade: "miss" }]);
});

test.concurrent("withholding input avoids no hit, and a dash sent afterwards does not undo it", async (t) => {
  const { bare, start, worldOf } = await serve(t);
  const player = await bare(SOLO);
  await start(player);
  const hero = Object.assign(heroOf(worldOf(player)), { x: 2150 });
  const hit = await until(() => player.events.find(({ type }) => type === "hit"));
  const beatTick = Math.floor(hit.t / 500) * 30;
  player.input(beatTick, [{ presses: [{ action: "dash", atMs: tickToMs(beatTick) }] }]);
  await player.heard();

  t.expect(hero.hp).toBeLessThanOrEqual(300 - hit.damage);
  t.expect(player.events.filter(({ type }) => type === "dodge")).toEqual([]);
});

test.concurrent("a flood ends its sender's connection, and moves its hero no faster than the song", async (t) => {
  const { enter, bare, start, worldOf } = await serve(t);
  const host = await enter(HOST);
  const flooder = await bare({ way: "join", name: "Bo", code: host.party.code });
  await start(host, flooder);
  const world = worldOf(host);
  const startX = heroOf(world, 2).x;
  await until(() => world.tick > PLAY_TICK);
  for (let count = 0; count < 2000; count++) flooder.input(count, Array(27).fill(RUN));

  t.expect(await until(() => flooder.closeCode)).toBe(4002);
  await until(() => seatOf(host, 1).away);
  t.expect(heroOf(world, 2).x - startX).toBeLessThanOrEqual((world.tick - PLAY_TICK + 16) * STEP);
  t.expect(host).toMatchObject({ refusal: undefined, reconnecting: false });
});

test.concurrent("a flood of commands cannot make the server start run after run", async (t) => {
  const { bare, start, server } = await serve(t);
  const player = await bare(SOLO);
  await start(player);
  for (let count = 0; count < 150; count++) for (const command of [{ type: "pause" }, READY]) player.send(command);
  await player.heard();
  t.expect(server.rooms.find(player.party.code).setup.controller.describe().runNumber).toBeLessThan(40);
});
