import { BEAT_MS, beatOf, beatToTick, COUNT_IN_BEATS, tickAt } from "../../../shared/time/ticks.ts";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { resolveRules } from "../../../content/rules.ts";
import { Boss } from "../../../server/sim/bosses/boss.ts";
import { CombatResolver } from "../../../server/sim/combat/combat-resolver.ts";
import { addEnemy } from "../../../server/sim/enemies/enemy.ts";
import { spawnMinion } from "../../../server/sim/enemies/minions.ts";
import { announcePeriodicAnchor, flipPhase } from "../../../server/sim/phase/phase.ts";
import { Simulation } from "../../../server/sim/simulation.ts";

const LONGEST_WAIT_TICKS = 20_000;

/** The real simulation, with its state laid open and a hand on every hero's controls. */
class Fight extends Simulation {
  /** What the first hero holds down. */
  held = {};
  /** Runs after each tick, for example to keep a hero in place. */
  eachTick = () => undefined;

  constructor({ mode = "level1", difficulty = "normal", tuning = {}, party = 1, seed = 1 }, Director?) {
    const events = [];
    const heroIds = [1, 2, 3, 4].slice(0, party);
    const rules = resolveRules(mode, difficulty, [tuning]);
    super({ mode, rules, seed, heroIds, onEvent: (event) => events.push(event) }, Director);
    this.events = events;
    this.rules = rules;
  }

  get world() {
    return this.run.world;
  }

  get hero() {
    return this.world.heroes[0];
  }

  get beat() {
    return beatOf(this.world.tick);
  }

  /** Those of this type whose fields match. */
  eventsOf(type, fields = {}) {
    return this.events.filter(
      (event) => event.type === type && Object.entries(fields).every(([key, value]) => event[key] === value),
    );
  }

  /** `inputs` holds one for each hero, in seat order. */
  step(...inputs) {
    this.advance();
    this.world.heroes.forEach((hero, seat) => {
      this.apply(hero.id, this.world.tick, { ...IDLE_INPUT, ...(seat === 0 && this.held), ...inputs[seat] });
    });
    this.eachTick();
  }

  runUntil(isDone) {
    for (let waited = 0; !isDone(); waited++) {
      if (waited > LONGEST_WAIT_TICKS) throw new Error(`Never happened: ${isDone}`);
      this.step();
    }
  }

  runTicks(ticks) {
    for (let count = 0; count < ticks; count++) this.step();
  }

  runBeats(beats) {
    this.runTicks(beatToTick(beats));
  }

  runToBeat(beat) {
    this.runTicks(beatToTick(beat) - this.world.tick);
  }

  /** Runs to the next such event, and returns it. */
  next(type, fields) {
    const seen = this.eventsOf(type, fields).length;
    this.runUntil(() => this.eventsOf(type, fields).length > seen);
    return this.eventsOf(type, fields)[seen];
  }

  nextHitOn({ id }) {
    return this.next("hit", { target: id });
  }

  /** Presses for the coming beat, or the one given. Returns the events of that tick. */
  press(action, { errorMs = 0, beat = beatOf(this.world.tick + 8) + 1, seats = [0], ...input } = {}) {
    const atMs = beat * BEAT_MS + errorMs;
    this.runTicks(tickAt(atMs) - 1 - this.world.tick);
    const seen = this.events.length;
    const presses = [action].flat().map((name) => ({ action: name, atMs }));
    this.step(...this.world.heroes.map((_, seat) => (seats.includes(seat) ? { ...input, presses } : {})));
    return this.events.slice(seen);
  }

  /** Presses, and returns the hit that it makes at once, if any. */
  attack(action, options) {
    return this.press(action, options).find((event) => event.type === "hit" && event.source <= 4);
  }

  flipPhase() {
    flipPhase(this.run, this.hero);
  }

  /** Keeps a hero alive and, if it is given a function, at that x. */
  protect(x?, hero = this.hero) {
    hero.minHp = 1;
    if (x) this.eachTick = () => void (hero.x = x());
  }

  kill(enemy) {
    new CombatResolver(this.run).wound(this.hero, enemy, "slam", enemy.hp);
  }

  /** `distance` is to the right of the first hero. With `post`, it walks in to that distance. */
  spawn(kind, { distance, post }) {
    const at = (offset) => ({ x: this.hero.x + offset, y: this.hero.y });
    return spawnMinion(this.run, kind, at(distance), this.world.terrain, post === undefined ? undefined : at(post));
  }

  /** An enemy that only stands there, and has HP to spare. */
  dummy(kind, { distance = 100, aside = 0 } = {}) {
    const enemy = addEnemy(this.run, kind, { x: this.hero.x + distance, y: this.hero.y + aside }, "hold");
    enemy.hp = enemy.maxHp = 100_000;
    return enemy;
  }

  /** The boss, awake and about to make its first decision, with the first hero `distance` to its left. */
  boss({ distance }) {
    Boss.spawn(this.run, this.hero).wake(this.world.terrain);
    const boss = this.world.enemies.at(-1);
    this.runTicks(boss.invulnerableTick - 1 - this.world.tick);
    this.hero.x = boss.x - distance;
    boss.minHp = 1;
    this.protect();
    return boss;
  }
}

/** Level 1's quay with nothing on it, one tick before the first beat of play. `depth` makes a plane of the lane. */
export function arena({ phase = "past", x = 2047, anchors = false, depth = 0, cover = [], ...setup } = {}) {
  class EmptyQuay {
    #run;
    isWon = false;
    constructor(run) {
      this.#run = run;
      run.world.phase = phase;
      run.world.terrain = { left: 1120, right: 2890, top: 560 - depth, bottom: 560 + depth, cover };
    }
    heroEntrance = () => ({ x, y: 560 });
    begin = () => undefined;
    onBeat = (beat) => anchors && announcePeriodicAnchor(this.#run, beat);
    onTick = () => undefined;
    observe = () => undefined;
  }
  const fight = new Fight(setup, EmptyQuay);
  fight.runTicks(beatToTick(COUNT_IN_BEATS) - 1);
  return fight;
}

/** A whole mode, at its first tick. */
export const level = (setup = {}, Director?) => new Fight(setup, Director);

export const minionsOf = (fight) => fight.world.enemies.filter((enemy) => enemy.kind !== "boss");

/** Kills each minion as it appears, until the goal is reached. */
export function clearUntil(fight, goal) {
  fight.protect();
  fight.runUntil(() => {
    if (fight.world.goal.id === goal) return true;
    for (const minion of minionsOf(fight)) fight.kill(minion);
    return false;
  });
}

export const beatsOf = (events) => events.map((event) => event.t / BEAT_MS);
export const gapsOf = (values) => values.slice(1).map((value, index) => value - values[index]);
