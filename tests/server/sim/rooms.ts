import { ENEMIES } from "../../../content/catalog.ts";
import { newVisit } from "../../../content/modes/expedition/behavior/visit.ts";
import { drawRoute, STEPS } from "../../../content/modes/expedition/route.ts";
import { addEnemy, spawnEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { newPatternMemory, playWaves, startPattern } from "../../../server/sim/enemies/pattern-player.ts";
import { isOverPit } from "../../../shared/space/relief.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import { level } from "./fight.ts";
import { choose } from "./plane.ts";

export const WARDEN_MOVES = ENEMIES.get("warden").attacks;
/** The enemies of Expedition that fight by their definition's tactics. */
export const LESSER_KINDS = ENEMIES.ids.filter((kind) => ENEMIES.get(kind).tactics);
export const ELITE_KINDS = LESSER_KINDS.filter((kind) => ENEMIES.get(kind).rank === "elite");
export const tacticsOf = (kind) => ENEMIES.get(kind).tactics;

export const stepOf = (kind) => STEPS.findIndex((step) => step.kind === kind);
export const PACK_STEP = 1;

/** An Expedition from this step to the end of its chapter, at its first beat of play. `expedition` overlays that group of the rules. */
export function expeditionRun({ step = 0, expedition = {}, tuning = {}, ...setup } = {}) {
  const fight = level({
    mode: "expedition",
    tuning: { ...tuning, expedition: { lastChapter: STEPS[step].chapter, ...expedition, firstStep: step } },
    ...setup,
  });
  fight.runToBeat(fight.tempo.countInBeats);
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
    !isCoverBetween(spared, place, terrain, 18) &&
    !isOverPit(terrain.relief, place);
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
  const fight = level({ mode: "expedition", tuning: { groove: { bonus: 0 }, ...tuning }, ...setup }, (run) => {
    Object.assign(run.world, { terrain, visit: newVisit("fight", 0, 0) });
    return { state: {}, isWon: false, heroEntrance: () => HOME, begin: () => undefined, onBeat: () => undefined };
  });
  for (const hero of fight.world.heroes) fight.setBuild({}, Object.assign(hero, { minHp: 1 }));
  fight.runTicks(fight.tempo.tickOf(fight.tempo.countInBeats) - 1);
  fight.setBuild({ abilities });
  return fight;
}

export const fromHome = (dx, dy = 0) => ({ x: HOME.x + dx, y: HOME.y + dy });

export const lesser = (fight, kind, at) => spawnEnemy(fight.run, kind, at);

/** One that does nothing, and has HP to spare. */
export function effigy(fight, kind, at) {
  const enemy = lesser(fight, kind, at);
  return Object.assign(enemy, { isInert: true, born: undefined, hp: 100_000, maxHp: 100_000 });
}

/** The Warden's body plays one pattern, starting on the next beat. */
export function demonstrate(fight, pattern, at) {
  const { content } = fight.run;
  const usual = content.enemyBehavior;
  const firstBeat = fight.beat + 1;
  const decide = (run, enemy, beat) => {
    if (beat === firstBeat) startPattern(run, enemy, pattern, beat);
    playWaves(run, enemy, run.world.heroes, beat);
  };
  content.enemyBehavior = (kind) => (kind === "warden" ? { decide } : usual(kind));
  return addEnemy(fight.run, "warden", at, { state: "fight", walksBySegments: true, memory: newPatternMemory(10) });
}

/** The Warden, or the boss of another `step`, as its first stage begins. */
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

export const wound = (fight, enemy, damage) => fight.run.combat.damage(fight.hero, enemy, "slam", damage);
export const hitsOn = (fight, { id } = fight.hero) => fight.eventsOf("hit", { target: id });
export const movesOf = (fight, { id }) => fight.eventsOf("attack", { id }).map(({ move }) => move);
export const pressOn = (action, tick) => ({ presses: [{ action, atMs: tickToMs(tick) }] });
