import { resolveRules } from "../../../content/rules.ts";
import { CONTENT, directorOf, specOf } from "../../../server/game.ts";
import { addEnemy, spawnEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { Simulation } from "../../../server/sim/simulation.ts";
import { flipPhase } from "../../../server/sim/world/phase.ts";
import { announcePeriodicAnchor } from "../../../server/sim/world/time-anchor-event.ts";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { tickAt } from "../../../shared/time/ticks.ts";
import { BEAT_MS } from "../../standard-tempo.ts";

const LONGEST_WAIT_TICKS = 20_000;

/** The real simulation, with its state laid open and a hand on every hero's controls. */
class Fight extends Simulation {
  /** What the first hero holds down. */
  held = {};
  /** Runs after each tick, for example to keep a hero in place. */
  eachTick = () => undefined;

  /** `mode` may be a level. `director` replaces the mode's own, and `content` adds to the game's. */
  constructor(
    { mode = "level1", difficulty = "normal", tuning = {}, party = 1, seed = 1, content, ...rest },
    director?,
  ) {
    const events = [];
    const heroIds = [1, 2, 3, 4].slice(0, party);
    const rules = resolveRules(mode, difficulty, [tuning]);
    const spec = specOf({ mode: mode.id ?? mode, level: mode.id && mode, rules, seed, heroIds, ...rest });
    const onEvent = (event) => events.push(event);
    super(spec, { content: { ...CONTENT, ...content }, director: director ?? directorOf(spec), onEvent });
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
    return this.tempo.beatOf(this.world.tick);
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
    this.runTicks(this.tempo.ticksIn(beats, this.world.tick));
  }

  runToBeat(beat) {
    this.runTicks(this.tempo.tickOf(beat) - this.world.tick);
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
  press(action, { errorMs = 0, beat = this.tempo.beatOf(this.world.tick + 8) + 1, seats = [0], ...input } = {}) {
    const atMs = this.tempo.msAt(beat) + errorMs;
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

  setBuild(changes, hero = this.hero) {
    this.run.abilitiesOf(hero).updateBuild(changes);
  }

  kill(enemy) {
    this.run.combat.damage(this.hero, enemy, "slam", enemy.hp);
  }

  /** `distance` is to the right of the first hero. With `post`, it walks in to that distance. */
  spawn(kind, { distance, post }) {
    const at = (offset) => ({ x: this.hero.x + offset, y: this.hero.y });
    return spawnEnemy(this.run, kind, at(distance), { post: post === undefined ? undefined : at(post) });
  }

  /** An enemy that only stands there, and has HP to spare. */
  dummy(kind, { distance = 100, aside = 0 } = {}) {
    const enemy = addEnemy(this.run, kind, { x: this.hero.x + distance, y: this.hero.y + aside }, { state: "hold" });
    return Object.assign(enemy, { isInert: true, hp: 100_000, maxHp: 100_000 });
  }

  /** The boss, awake and about to make its first decision, with the first hero `distance` to its left. */
  boss({ distance }) {
    const boss = spawnEnemy(this.run, "boss", this.hero);
    CONTENT.enemyBehavior("boss").wake(this.run, boss, this.world.terrain);
    this.runTicks(boss.invulnerableTick - 1 - this.world.tick);
    this.hero.x = boss.x - distance;
    boss.minHp = 1;
    this.protect();
    return boss;
  }
}

/** Level 1's quay with nothing on it, one tick before the first beat of play. `depth` makes a plane of the lane. */
export function arena({ phase = "past", x = 2047, anchors = false, depth = 0, cover = [], ...setup } = {}) {
  const fight = new Fight(setup, (run) => {
    run.world.phase = phase;
    run.world.terrain = { left: 1120, right: 2890, top: 560 - depth, bottom: 560 + depth, cover };
    const onBeat = (beat) => anchors && announcePeriodicAnchor(run, beat);
    return { state: {}, isWon: false, heroEntrance: () => ({ x, y: 560 }), begin: () => undefined, onBeat };
  });
  fight.runTicks(fight.tempo.tickOf(fight.tempo.countInBeats) - 1);
  return fight;
}

/** A whole mode, at its first tick. */
export const level = (setup = {}, director?) => new Fight(setup, director);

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
