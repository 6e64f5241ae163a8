import { spawnChaser } from "../../../content/enemies/chaser/behavior.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { hitHero } from "../../../shared/combat/hits-on-hero.ts";
import { level } from "./fight.ts";

const DUMMY_HP = 100_000;
export const NO_HORDE = { chasersPerBar: 0, chasersPerBarRise: 0 };

/** Survival at its first beat of play. `survival` overlays that group of the rules, and `tuning` the rest. */
export function survivalRun({ survival = {}, tuning = {}, ...setup } = {}) {
  const fight = level({ mode: "survival", tuning: { ...tuning, survival }, ...setup });
  fight.runToBeat(fight.tempo.countInBeats);
  return fight;
}

/** A long round in a large, empty arena, where Groove adds nothing and no anchor falls due. */
export function emptyRound({ abilities = [], survival = {}, tuning = {}, ...setup } = {}) {
  const fight = survivalRun({
    survival: { ...NO_HORDE, width: 8000, depth: 8000, firstRoundBars: 100, ...survival },
    tuning: { groove: { bonus: 0 }, anchor: { everyBeats: 256 }, ...tuning },
    ...setup,
  });
  fight.setBuild({ abilities });
  return fight;
}

/** Rounds of one bar with nobody in them, at the first upgrade step. */
export function firstStep({ survival = {}, ...setup } = {}) {
  const fight = survivalRun({ survival: { ...NO_HORDE, firstRoundBars: 1, lastRoundBars: 1, ...survival }, ...setup });
  fight.runUntil(() => fight.world.upgradeStep);
  return fight;
}

export const choose = (fight, choice, heroId = 1) => fight.command({ type: "choose", heroId, choice });

export function startNextRound(fight) {
  for (const { id } of fight.world.heroes) choose(fight, { type: "ready", ready: true }, id);
  fight.runUntil(() => !fight.world.upgradeStep);
}

export function nextStep(fight) {
  startNextRound(fight);
  fight.runUntil(() => fight.world.upgradeStep ?? fight.world.outcome);
}

export function endRound(fight) {
  fight.world.round = { ...fight.world.round, endTick: fight.world.tick };
  fight.runUntil(() => fight.world.upgradeStep);
}

export function upgrade(fight, levels) {
  fight.setBuild({ levels: { ...fight.hero.build.levels, ...levels } });
}

const beside = ({ hero }, dx, dy) => ({ x: Math.round(hero.x + dx), y: Math.round(hero.y + dy) });

/** Stands still, so far from the first hero. Unless it is `born`, it takes damage as it is dealt. */
export function dummy(fight, dx, dy = 0, { hp = DUMMY_HP, born } = {}) {
  const enemy = addEnemy(fight.run, "chaser", beside(fight, dx, dy), { state: "chase", walksBySegments: true });
  return Object.assign(enemy, { isInert: true, born, hp, maxHp: hp });
}

export function chaser(fight, dx, plan = {}) {
  const usual = { variant: "plain", affix: undefined, born: "past", isChampion: false, round: 1, lead: 0 };
  return spawnChaser(fight.run, beside(fight, dx, 0), { ...usual, ...plan });
}

/** A strong blow on the first hero. Returns the hit. */
export function hurt(fight, damage) {
  const damageSpec = { damage, share: 0, interrupts: true, knockback: 0 };
  hitHero(fight.hero, { source: 99, move: "claw", strength: "strong", damageSpec }, 1, 0, fight.run.combat);
  return fight.eventsOf("hit", { target: fight.hero.id }).at(-1);
}

/** Fires a Perfect burst, and waits for it to land. */
export function shoot(fight, options) {
  fight.press("shoot", options);
  fight.runTicks(45);
}

export const lost = (enemy) => enemy.maxHp - enemy.hp;
export const damagesBy = (fight, move) => fight.eventsOf("hit", { move }).map((hit) => hit.damage);
export const burstDamage = ({ rules: { hero } }) => hero.attack * hero.gun.damage * hero.gun.shots;
export const strikeDamage = ({ rules: { hero } }) => hero.attack * hero.strike.first;

/** Runs the first hero through these offsets from where it stands. */
export function runThrough(fight, corners) {
  const { hero } = fight;
  for (const { x, y } of corners.map(([dx, dy]) => beside(fight, dx, dy))) {
    while (Math.hypot(x - hero.x, y - hero.y) > hero.speed / 60) fight.step({ moveX: x - hero.x, moveY: y - hero.y });
  }
}

/** A square with its top left corner at the hero, overrun at both ends so that the trail crosses itself. */
export const square = (side) => [
  [0, -40],
  [0, side],
  [side, side],
  [side, 0],
  [-40, 0],
];
