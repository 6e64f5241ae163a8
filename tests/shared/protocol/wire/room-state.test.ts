import { Decoder, Encoder } from "@colyseus/schema";
import { expect, test } from "vitest";
import { BotRun } from "../../../../server/balance/bot-run.ts";
import { ABILITIES } from "../../../../shared/protocol/growth.ts";
import { RoomReader, RoomSchema, RoomWriter } from "../../../../shared/protocol/wire/room-state.ts";
import { resolveRules } from "../../../../shared/rules/resolve.ts";
import { positionOnSegment } from "../../../../shared/space/segment.ts";

/** Beyond single precision, or beyond one byte's for the way that an enemy faces. */
const isOff = (read, written, path) =>
  !(Math.abs(read - written) <= (/enemies.*face/.test(path) ? 1 / 254 + 1e-9 : Math.abs(written) * 1e-7 + 1e-4));

/** The paths at which what was read differs from what was written. */
function differences(read, written, path = "", found = []) {
  if (read === written) return found;
  if (typeof read === "number") return isOff(read, written, path) ? (found.push(path), found) : found;
  if (typeof read !== "object" || !written || read.length !== written.length) return (found.push(path), found);
  for (const key in read) if (read[key] !== written[key]) differences(read[key], written[key], `${path}.${key}`, found);
  return found;
}

function placed(world) {
  const enemies = world.enemies.map((enemy) => ({ ...enemy }));
  for (const enemy of enemies) if (enemy.segment) positionOnSegment(enemy.segment, world.tick, enemy);
  return { ...world, enemies };
}

function wire() {
  const writer = new RoomWriter();
  const encoder = new Encoder(writer.node);
  const clientOf = (first) => {
    const [decoder, reader] = [new Decoder(new RoomSchema()), new RoomReader()];
    const receive = (bytes) => (decoder.decode(bytes), reader.read(decoder.state));
    return { receive, first: first && receive(first) };
  };
  return {
    client: clientOf(undefined),
    join: () => clientOf(encoder.encodeAll().slice()),
    patch(world, events = []) {
      writer.write({ world }, events);
      const bytes = encoder.encode().slice();
      encoder.discardChanges();
      return bytes;
    },
  };
}

const early = { fromRound: 1 };
const SHORT_SURVIVAL = {
  hero: { hp: 90_000 },
  survival: { rounds: 3, firstRoundBars: 2, lastRoundBars: 10, chasersPerBar: 10 },
  enemies: {
    chaser: { hp: 400, black: early, red: early, green: early, rending: early, warded: early, sowing: early },
  },
  abilities: Object.fromEntries(ABILITIES.map((id) => [id, { forced: 1 }])),
};

const SHORT_EXPEDITION = {
  hero: { hp: 90_000 },
  expedition: { firstStep: 10 },
  enemies: { stalker: { hp: 900 }, herald: { hp: 900 }, warden: { hp: 4000 } },
};

function runOf(mode, party, overlay = {}, onEvent = undefined) {
  const bot = { persona: "skilled", restriction: undefined };
  return new BotRun(
    { mode, rules: resolveRules(mode, "normal", [overlay]), seed: 1, bot, party, latencyMs: 0 },
    onEvent,
  );
}

test.each([
  ["level1", 4, {}],
  ["tutorial", 1, {}],
  ["survival", 2, SHORT_SURVIVAL],
  ["expedition", 2, SHORT_EXPEDITION],
])(
  "every patch of a whole run of %s gives a client the server's world and events, as it does a late joiner",
  (mode, party, overlay) => {
    let events = [];
    const run = runOf(mode, party, overlay, (event) => events.push(event));
    const world = run.simulation.view;
    const { client, join, patch } = wire();
    let [read, late] = [];

    while (!world.outcome) {
      for (let tick = 0; tick < 3; tick++) run.step();
      const bytes = patch(world, events);
      read = client.receive(bytes);
      expect(differences({ world: placed(read.state.world), events: read.events }, { world, events })).toEqual([]);
      events = [];
      const lateRead = late?.receive(bytes);
      if (world.tick % 150 !== 0) continue;
      if (lateRead) expect(lateRead).toEqual(read);
      late = join();
      expect(late.first).toEqual({ state: read.state, events: [] });
    }
    expect(read.state.world.outcome).toBe(world.outcome);
  },
);

test("nothing is sent while nothing changes, and a walking horde costs nothing between beats", () => {
  const run = runOf("survival", 1, { survival: { chasersPerBar: 60 } });
  const world = run.simulation.view;
  const { patch } = wire();
  while (world.enemies.length < 50) run.step();
  patch(world);
  expect(patch(world)).toHaveLength(0);

  const places = world.enemies.map(({ x }) => x);
  for (let tick = 0; tick < 3; tick++) run.simulation.advance();
  expect(world.enemies.map(({ x }) => x)).not.toEqual(places);
  expect(patch(world).length).toBeLessThan(10);
});

test("a room's next run replaces the last, though it has another mode and the same ids", () => {
  const { client, patch } = wire();
  for (const mode of ["level1", "survival", "level1"]) {
    const run = runOf(mode, 1);
    const world = run.simulation.view;
    while (world.tick < 200) run.step();
    expect(differences(client.receive(patch(world)).state.world, world)).toEqual([]);
  }
});

test("a joiner gets the world as it was last sent, so that a change made since reaches it once", () => {
  const run = runOf("level1", 1);
  const world = run.simulation.view;
  const { join, patch } = wire();
  patch(world);
  run.simulation.command({ type: "join", heroId: 2 });
  const late = join();
  expect(late.first.state.world.heroes).toHaveLength(1);
  expect(differences(late.receive(patch(world)).state.world, world)).toEqual([]);
});
