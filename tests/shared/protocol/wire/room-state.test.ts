import { expect, test } from "vitest";
import { BotRun } from "../../../../server/balance/bot-run.ts";
import { ABILITIES } from "../../../../content/catalog.ts";
import { memoryWire, PARTY } from "./memory-wire.ts";
import { resolveRules } from "../../../../content/rules.ts";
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
  const { patch, join } = memoryWire();
  patch({ party: PARTY });
  return {
    client: join(),
    join,
    patch: (world, events = [], runNumber = 1) =>
      patch({ party: { ...PARTY, mode: world.mode, runNumber }, world }, events),
  };
}

const early = { fromRound: 1 };
const SHORT_SURVIVAL = {
  hero: { hp: 90_000 },
  survival: { rounds: 3, firstRoundBars: 2, lastRoundBars: 10, chasersPerBar: 10 },
  enemies: {
    chaser: { hp: 400, black: early, red: early, green: early, rending: early, warded: early, sowing: early },
  },
  abilities: Object.fromEntries(ABILITIES.ids.map((id) => [id, { forced: 1 }])),
};

const SHORT_EXPEDITION = {
  hero: { hp: 90_000 },
  expedition: { firstStep: 10 },
  enemies: { stalker: { hp: 900 }, herald: { hp: 900 }, warden: { hp: 4000 } },
};

function runOf(mode, party, overlay = {}, onEvent = undefined) {
  const bot = { persona: "skilled", restrictions: [] };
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
  for (const [runNumber, mode] of ["level1", "survival", "level1"].entries()) {
    const run = runOf(mode, 1);
    const world = run.simulation.view;
    while (world.tick < 200) run.step();
    expect(differences(client.receive(patch(world, [], runNumber)).state.world, world)).toEqual([]);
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

test("an id that no list names is sent by name, to a client that is there and to one that joins later", () => {
  const run = runOf("level1", 1);
  const { client, join, patch } = wire();
  while (run.simulation.view.enemies.length === 0) run.step();
  const { view } = run.simulation;
  const kinds = Array.from({ length: 300 }, (_, index) => `怪物 ${index}`);
  const world = { ...view, enemies: kinds.map((kind, index) => ({ ...view.enemies[0], id: 10 + index, kind })) };
  const kindsIn = ({ state }) => state.world.enemies.map(({ kind }) => kind);
  expect(kindsIn(client.receive(patch(world)))).toEqual(kinds);

  const late = join();
  expect(kindsIn(late.first)).toEqual(kinds);
  const spawn = { type: "spawn", t: 0, id: 900, kind: kinds.at(-1), x: 1, y: 2 };
  expect(late.receive(patch(world, [spawn])).events).toEqual([spawn]);
});

test("what has not changed stays the same object, so that a client can tell what has", () => {
  const run = runOf("survival", 1);
  const world = run.simulation.view;
  const { client, patch } = wire();
  const before = client.receive(patch(world)).state;
  for (let tick = 0; tick < 3; tick++) run.step();
  const after = client.receive(patch(world)).state;

  expect(after.world.heroes[0].tick).toBe(before.world.heroes[0].tick + 3);
  expect(after.party).toBe(before.party);
  expect(after.world.terrain).toBe(before.world.terrain);
  expect(after.world.heroes[0].build).toBe(before.world.heroes[0].build);
});
