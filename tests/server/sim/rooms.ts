import { beatToTick, COUNT_IN_BEATS, tickToMs } from "../../../shared/time/ticks.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";
import { Kit } from "../../../server/sim/abilities/kit.ts";
import { CombatResolver } from "../../../server/sim/combat/combat-resolver.ts";
import { addEnemy } from "../../../server/sim/enemies/enemy.ts";
import { Lesser } from "../../../server/sim/enemies/performers/lesser.ts";
import { Performer } from "../../../server/sim/enemies/performers/performer.ts";
import { Rehearsal } from "../../../server/sim/enemies/performers/rehearsal.ts";
import { drawRoute, STEPS } from "../../../content/modes/expedition/route.ts";
import { newVisit } from "../../../content/modes/expedition/behavior/visit.ts";
import { WARDEN_MOVES } from "../../../shared/protocol/names.ts";
import { level } from "./fight.ts";
import { choose } from "./plane.ts";

export const stepOf = (kind) => STEPS.findIndex((step) => step.kind === kind);
export const PACK_STEP = 1;

/** An Expedition from this step, at its first beat of play. `expedition` overlays that group of the rules. */
export function expeditionRun({ step = 0, expedition = {}, tuning = {}, ...setup } = {}) {
  const fight = level({
    mode: "expedition",
    tuning: { ...tuning, expedition: { ...expedition, firstStep: step } },
    ...setup,
  });
  fight.runTicks(beatToTick(COUNT_IN_BEATS));
  return fight;
}

/** A run that starts in the room of this name. */
export function runIn(template, setup = {}) {
  const step = STEPS.findIndex(({ library }) => library.some(({ name }) => name === template));
  for (let seed = 1; ; seed++) {
    const first = drawRoute(seed).find((stop) => stop.step === step);
    if (first.template === template) return expeditionRun({ ...setup, step, seed });
  }
}

export const put = (hero, { x, y }) => Object.assign(hero, { x, y });

export const stateOf = (fight) => fight.world.visit.state;
export const runToState = (fight, state) => fight.runUntil(() => stateOf(fight) === state);

/** Sends the first hero across the room. Nobody can fall. */
export function startFight(fight) {
  const { heroes, room, terrain } = fight.world;
  for (const hero of heroes) fight.protect(undefined, hero);
  put(fight.hero, { x: room.entrance.x + 480, y: terrain.top + 20 });
  runToState(fight, "fight");
  return fight;
}

/** One tick as a hero who kills at a touch. It steps out in front of any enemy that is spared, to be shown why. */
export function slaughter(fight) {
  const { world } = fight;
  for (const enemy of world.enemies) {
    if (world.tick >= enemy.invulnerableTick && enemy.hp > enemy.minHp) fight.kill(enemy);
  }
  const [spared] = world.enemies;
  if (!spared) return;
  const places = [-100, 0, 100].flatMap((dx) => [-60, 60].map((dy) => ({ x: spared.x + dx, y: spared.y + dy })));
  const { terrain } = world;
  const isGood = (place) =>
    place.y >= terrain.top &&
    place.y <= terrain.bottom &&
    place.x <= terrain.right &&
    !isCoverBetween(spared, place, terrain, 18);
  put(fight.hero, places.find(isGood) ?? fight.hero);
}

export function clearRoom(fight) {
  if (stateOf(fight) === "survey") startFight(fight);
  fight.runUntil(() => {
    slaughter(fight);
    return stateOf(fight) !== "fight" || fight.world.outcome;
  });
  return fight;
}

/** Clears the room, leaves its shards, buys nothing, and waits at the entrance for the doors to open. */
export function openRoom(fight) {
  if (stateOf(fight) === "open") return fight;
  clearRoom(fight);
  for (const hero of fight.world.heroes) put(hero, fight.world.room.entrance);
  runToState(fight, "rest");
  for (const { id } of fight.world.heroes) choose(fight, { type: "ready", ready: true }, id);
  runToState(fight, "open");
  return fight;
}

export function takeDoor(fight, index = 0) {
  const { room, heroes } = fight.world;
  for (const hero of heroes) put(hero, room.doors[index]);
  fight.runUntil(() => fight.world.room !== room);
}

export const HOME = { x: 1000, y: 1000 };
const BARE = { left: 0, right: 2000, top: 0, bottom: 2000, cover: [] };

/** A wall across the way from the hero to anything `dx` further right. */
export const wallAt = (dx, half = 200) => ({
  left: HOME.x + dx,
  right: HOME.x + dx + 80,
  top: HOME.y - half,
  bottom: HOME.y + half,
});

/** A fight with nobody in it, under Expedition's rules, one tick before a beat. Heroes stand at `HOME` and cannot fall. */
export function range({ cover = [], terrain = { ...BARE, cover }, abilities = [], tuning = {}, ...setup } = {}) {
  class Range {
    #run;
    isWon = false;
    constructor(run) {
      this.#run = run;
      Object.assign(run.world, { terrain, visit: newVisit("fight", 0, 0) });
    }
    heroEntrance = () => HOME;
    begin() {
      for (const hero of this.#run.world.heroes) Object.assign(hero, { kit: new Kit(this.#run, hero), minHp: 1 });
    }
    onBeat = () => undefined;
    onTick = () => undefined;
    observe = () => undefined;
  }
  const fight = level({ mode: "expedition", tuning: { groove: { bonus: 0 }, ...tuning }, ...setup }, Range);
  fight.runTicks(beatToTick(COUNT_IN_BEATS) - 1);
  fight.hero.kit.rebuild({ abilities });
  return fight;
}

export const fromHome = (dx, dy = 0) => ({ x: HOME.x + dx, y: HOME.y + dy });

/** With nothing left to teach, unless it is given a rehearsal. */
export function lesser(fight, kind, at, rehearsal?) {
  const finished = new Rehearsal();
  for (const move of WARDEN_MOVES) finished.see(move);
  return Lesser.spawn(fight.run, kind, at, { hp: 1, attack: 1 }, rehearsal ?? finished);
}

/** One that does nothing, and has HP to spare. */
export function effigy(fight, kind, at) {
  const enemy = lesser(fight, kind, at);
  return Object.assign(enemy, { behavior: undefined, born: undefined, hp: 100_000, maxHp: 100_000 });
}

/** The Warden's body plays one pattern, starting on the next beat. */
export function demonstrate(fight, pattern, at) {
  class Soloist extends Performer {
    attack = 10;
    isPlanted = true;
    hasPlayed = false;
    targets = () => fight.world.heroes;
    think = () => undefined;
    plan() {
      if (!this.hasPlayed) this.perform(pattern);
      this.hasPlayed = true;
    }
  }
  const breed = { variant: "plain", affix: undefined, born: undefined, size: 1, hp: 1 };
  const enemy = addEnemy(fight.run, "warden", at, "fight", breed);
  enemy.behavior = new Soloist(fight.run, enemy, fight.world.terrain);
  return enemy;
}

/** The Warden as its first stage begins. */
export function wardenFight(setup = {}) {
  const fight = startFight(expeditionRun({ step: stepOf("boss"), ...setup }));
  const [warden] = fight.world.enemies;
  fight.runUntil(() => warden.state === "fight");
  return Object.assign(fight, { warden });
}

export function endStage(fight) {
  fight.kill(fight.warden);
  fight.next("stage");
  fight.runUntil(() => fight.warden.state === "fight");
}

export const wound = (fight, enemy, damage) => new CombatResolver(fight.run).wound(fight.hero, enemy, "slam", damage);
export const hitsOn = (fight, { id } = fight.hero) => fight.eventsOf("hit", { target: id });
export const movesOf = (fight, { id }) => fight.eventsOf("attack", { id }).map(({ move }) => move);
export const pressOn = (action, tick) => ({ presses: [{ action, atMs: tickToMs(tick) }] });
