import { expect, test } from "vitest";
import { ABILITIES, ENEMIES, MODES } from "../../../content/catalog.ts";
import { STEPS } from "../../../content/modes/expedition/route.ts";
import { resolveRules } from "../../../content/rules.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { restoreRun, startRun } from "../../../server/game.ts";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import { TEST_LEVEL, levelWith } from "../levels/levels.ts";
import { driveAtRandom } from "./random-play.ts";

/** Refuses whatever JSON would change or drop, but for an undefined field and the sign of a zero. */
function onlyJson(this: object, key, value) {
  const given = this[key];
  const isPlain =
    typeof given === "object" ? given?.constructor === Object || Array.isArray(given) : typeof given !== "function";
  if (
    !isPlain ||
    (typeof given === "number" && !Number.isFinite(given)) ||
    (given === undefined && Array.isArray(this))
  )
    throw new Error(`The state's ${key} is not JSON: ${String(given)}`);
  return value;
}

/**
 * Hears each call of a run, and makes it on a second run too. From `from` to `to` that one is thrown away at every tick,
 * and made again from nothing but its own snapshot as text. The two must raise the same events and keep the same hash.
 */
class Twin {
  events = [];
  twinEvents = [];
  restores = 0;

  constructor(isWatched = () => true) {
    this.isWatched = isWatched;
  }

  onEvent = (event) => this.events.push(event);
  observers = { onEvent: (event) => this.twinEvents.push(event) };

  begin(spec) {
    this.spec = JSON.parse(JSON.stringify(spec));
    this.twin = startRun({ ...this.spec, ...this.observers });
  }

  advance() {
    if (this.isWatched(this.twin.view)) {
      this.twin = restoreRun(this.spec, JSON.parse(JSON.stringify(this.twin.snapshot())), this.observers);
      this.restores++;
    }
    if (this.twin.view.tick % 300 === 0) this.compare();
    this.twin.advance();
  }

  apply(heroId, lagTicks, input) {
    this.twin.apply(heroId, this.twin.view.tick - lagTicks, input);
  }

  command(command) {
    this.twin.command(command);
  }

  compare() {
    const { original, twin, events, twinEvents } = this;
    JSON.stringify([original.run.world, original.run.director.state], onlyJson);
    if (JSON.stringify(twinEvents) !== JSON.stringify(events)) expect(twinEvents).toEqual(events);
    if (twin.hash() !== original.hash()) expect(twin.snapshot()).toEqual(original.snapshot());
    expect(twin.hash()).toBe(original.hash());
  }
}

function playByBots({ mode, tuning = {}, ticks = Infinity, isWatched, ...setup }) {
  const twin = new Twin(isWatched);
  const rules = resolveRules(mode, "easy", [tuning]);
  const usual = { seed: 5, party: 2, latencyMs: 150, bot: { persona: "skilled", restrictions: [] } };
  const run = new BotRun({ ...usual, mode, rules, ...setup }, twin.onEvent, twin);
  twin.original = run.simulation;
  while (!run.simulation.view.outcome && run.simulation.view.tick < ticks) run.step();
  twin.compare();
  return twin;
}

function playAtRandom({ mode, tuning = {}, ticks, prepare, drive = driveAtRandom, ...setup }) {
  const twin = new Twin();
  const level = mode.id && mode;
  const rules = resolveRules(mode, "easy", [{ hero: { hp: 1e6 } }, tuning]);
  const spec = { mode: mode.id ?? mode, level, rules, seed: 3, heroIds: [1, 2], ...setup };
  const original = startRun({ ...spec, onEvent: twin.onEvent, log: twin });
  twin.original = Object.assign(original, { world: original.view });
  for (const simulation of [original, twin.twin]) prepare?.(simulation.run);
  drive(original, spec.seed, ticks);
  twin.compare();
  return twin;
}

const valuesOf = ({ events }, type, field) =>
  new Set(events.filter((event) => event.type === type).map((event) => event[field]));

const LEVELS = MODES.all.filter(({ level }) => level).map(({ id }) => id);

const SHORT_LEVELS = ["tutorial", "level1"];

test.each(SHORT_LEVELS)("%s, restored from JSON at every tick, plays as if it never were", (mode) => {
  const twin = playByBots({ mode, party: MODES.get(mode).isPractice ? 1 : 2, ticks: 20_000 });

  expect(twin.original.view.outcome).toBeDefined();
  expect(twin.restores).toBe(twin.original.view.tick);
});

test("so does a party of the other heroes, through its parries and fields", () => {
  const seatLoadouts = ["keeper", "dancer", "clockmaker"].map((hero) => ({ hero, weapon: "burst" }));
  const twin = playByBots({
    mode: "level1",
    party: 3,
    seatLoadouts,
    ticks: 2400,
    isWatched: ({ tick }) => tick % 7 === 0,
  });

  expect([...valuesOf(twin, "act", "act")]).toEqual(expect.arrayContaining(["parry", "field"]));
});

// A prime number of ticks falls on every part of a beat in turn.
test.each(LEVELS.filter((id) => !SHORT_LEVELS.includes(id)))("so does %s, restored at every 19th tick", (mode) => {
  const twin = playByBots({ mode, ticks: 30_000, isWatched: ({ tick }) => tick % 19 === 0 });

  expect(twin.original.view.outcome).toBe("won");
  expect(twin.restores).toBe(Math.ceil(twin.original.view.tick / 19));
});

test("so does Survival, through its steps, variants, affixes and champions", () => {
  const early = { fromRound: 1 };
  const chaser = Object.fromEntries(
    ["black", "red", "green", "rending", "warded", "sowing"].map((name) => [name, early]),
  );
  const survival = { rounds: 3, firstRoundBars: 6, lastRoundBars: 10, roundGold: 200 };
  const twin = playByBots({ mode: "survival", tuning: { survival, enemies: { chaser } } });

  expect([...valuesOf(twin, "round", "round")]).toEqual([1, 2, 3]);
  expect([...valuesOf(twin, "attack", "move")]).toContain("seed");
  expect(valuesOf(twin, "pick", "ability").size).toBeGreaterThan(2);
});

test("so does an Expedition, through every kind of room and to its end", () => {
  const frail = Object.fromEntries(MODES.get("expedition").enemies.map((kind) => [kind, { hp: 100 }]));
  const tuning = {
    enemies: { ...frail, orrery: { hp: 3000 } },
    expedition: { firstStep: STEPS.length - 6, harm: 0.1 },
  };
  const twin = playByBots({ mode: "expedition", tuning });

  expect(twin.original.view.outcome).toBe("won");
  expect(valuesOf(twin, "room", "kind").size).toBe(5);
  expect(valuesOf(twin, "boon", "boon").size).toBeGreaterThan(0);
});

test("so does a party with every ability, each of which fires", () => {
  const abilities = ABILITIES.ids;
  const tuningFor = (chaser) => ({
    hero: { hp: 300, attack: 30 },
    anchor: { everyBeats: 4 },
    growth: { longestStepBars: 1 },
    enemies: { chaser },
    survival: { firstRoundBars: 16, chasersPerBar: 5, width: 900, depth: 700, spawnDistance: 200 },
    abilities: { magicAbyss: { leastSide: 5 }, longStride: { beats: 1 }, lifesteal: { share: 0.001 } },
  });
  const prepare = (run) => {
    for (const hero of run.world.heroes) {
      run.abilitiesOf(hero).updateBuild({ abilities, levels: { ...hero.build.levels, regeneration: 3 } });
      hero.minHp = hero.id - 1;
    }
  };
  // Some fire only for a hero who is whole, and others for one who is hurt, stands still or reloads on the beat.
  const standAndShoot = (simulation, _, ticks) => {
    const { view, tempo } = simulation;
    while (view.tick < ticks && !view.outcome) {
      simulation.advance();
      for (const { id, ammo, reloadBeat } of view.heroes) {
        const isDue = tempo.isBeatTick(view.tick) && (ammo > 0 || tempo.beatOf(view.tick) === reloadBeat);
        const presses = isDue ? [{ action: "shoot", atMs: tickToMs(view.tick) }] : [];
        simulation.apply(id, view.tick, { ...IDLE_INPUT, presses });
      }
    }
  };
  const twins = [
    playAtRandom({ mode: "survival", tuning: tuningFor({ attack: 5 }), ticks: 2400, prepare }),
    playAtRandom({
      mode: "survival",
      tuning: tuningFor({ attack: 600, hp: 9000, speed: 400 }),
      ticks: 1500,
      prepare,
      drive: standAndShoot,
    }),
  ];
  const fired = twins.flatMap((twin) => [...valuesOf(twin, "ability", "ability")]);

  expect(abilities.filter((id) => !fired.includes(id))).toEqual([]);
});

test.each(ENEMIES.ids)("so does a fight with a %s, in which heroes lag, come and go, on uneven beats", (enemy) => {
  const actions = [{ do: "spawn", enemy, x: 700, y: 400 }];
  const mode = levelWith({
    ...TEST_LEVEL,
    stages: [{ goal: "fight", anchors: true, actions, until: { type: "kills", count: 1 } }],
  });
  const tempo = { beats: [0, 400, 750, 1300, 1600, 1850, 2500], beatsPerBar: 3 };
  const twin = playAtRandom({ mode, tempo, ticks: 1200, tuning: { enemies: { [enemy]: { hp: 1e6 } } } });

  expect(valuesOf(twin, "attack", "move").size).toBeGreaterThan(0);
});

test("a snapshot is a copy: neither the run that gave it nor one restored from it changes it", () => {
  const { original, spec } = playByBots({ mode: "level1", ticks: 600, isWatched: () => false });
  const snapshot = original.snapshot();
  const text = JSON.stringify(snapshot);
  for (const simulation of [original, restoreRun(spec, snapshot)])
    for (let tick = 0; tick < 60; tick++) simulation.advance();

  expect(JSON.stringify(snapshot)).toBe(text);
});
