import { beatToTick, LONG_AGO, msToTicks, tickToMs } from "../../../shared/time/ticks.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import type { EnemyKind } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { exactDamage } from "../../../shared/rules/strength.ts";
import { distanceBetween, nearestTo } from "../../../shared/space/geometry.ts";
import type { Hero, Run, World } from "../world.ts";

export const nearestHero = (world: World, to: Point): Hero | undefined => nearestTo(to, world.heroes, isStanding);

export function partyCentre({ heroes }: World): Point {
  const count = Math.max(1, heroes.length);
  return {
    x: heroes.reduce((sum, hero) => sum + hero.x, 0) / count,
    y: heroes.reduce((sum, hero) => sum + hero.y, 0) / count,
  };
}

/** 1, and `perHero` more for each hero after the first. */
export const partyFactor = ({ world }: Run, perHero: number): number =>
  1 + perHero * Math.max(0, world.heroes.length - 1);

/** A party meets more of these, where `numbersPerHero` says so. */
export const comesInNumbers = (kind: EnemyKind): boolean => kind === "chaser" || kind === "hound" || kind === "flyer";

/** For each enemy. Where a party also meets more of them, the two together make `hpPerHero`. */
export const partyHpFactor = (run: Run, kind: EnemyKind): number =>
  partyFactor(run, run.rules.coop.hpPerHero) /
  partyFactor(run, comesInNumbers(kind) ? run.rules.coop.numbersPerHero : 0);

/** Enemies keep their share of health when the party grows or shrinks. */
function setParty(run: Run, heroes: Hero[]): void {
  const before = run.world.enemies.map(({ kind }) => partyHpFactor(run, kind));
  run.world.heroes = heroes.toSorted((a, b) => a.id - b.id);
  run.world.enemies.forEach((enemy, index) => {
    const change = partyHpFactor(run, enemy.kind) / (before[index] ?? 1);
    enemy.hp *= change;
    enemy.minHp *= change;
    enemy.maxHp = exactDamage(enemy.maxHp * change);
  });
}

export function addHero(run: Run, id: number, { x, y }: Point): Hero {
  const { world, rules } = run;
  const hero: Hero = {
    id,
    tick: world.tick,
    x,
    y,
    z: 0,
    faceX: 1,
    faceY: 0,
    hp: rules.hero.hp,
    maxHp: rules.hero.hp,
    minHp: 0,
    energy: 0,
    groove: 0,
    chain: 0,
    attack: "strike1",
    attackTick: LONG_AGO,
    dashTick: LONG_AGO,
    dashBeat: LONG_AGO,
    jumpTick: LONG_AGO,
    stunTick: LONG_AGO,
    slideX: 0,
    slideY: 0,
    gradedAttackBeat: LONG_AGO,
    gradedDashBeat: LONG_AGO,
    gradedAnchorBeat: LONG_AGO,
    ammo: rules.hero.gun.magazine,
    firedTick: LONG_AGO,
    coolBeat: LONG_AGO,
    reloadBeat: LONG_AGO,
    graceTick: world.tick === 0 ? LONG_AGO : world.tick + msToTicks(rules.coop.graceMs),
    reviveTicks: 0,
    power: 1,
    speed: rules.hero.speed,
    shots: rules.hero.gun.shots,
    magazine: rules.hero.gun.magazine,
    shield: 0,
    traits: 0,
    priorDashBeat: LONG_AGO,
    forgivenBeat: LONG_AGO,
    gold: 0,
    build: undefined,
    counters: undefined,
    blowBeat: LONG_AGO,
    besetBeat: LONG_AGO,
    besetBy: 0,
    kit: undefined,
  };
  setParty(run, [...world.heroes, hero]);
  run.emit({ type: "spawn", t: tickToMs(world.tick), id, kind: "hero", x, y });
  return hero;
}

export function removeHero(run: Run, id: number): void {
  const { world } = run;
  setParty(
    run,
    world.heroes.filter((hero) => hero.id !== id),
  );
  world.volleys = world.volleys.filter((volley) => volley.source !== id);
  world.fields = world.fields.filter((field) => field.source !== id);
  world.seekers = world.seekers.filter((seeker) => seeker.target !== id);
}

/** Each tick. Time spent beside a downed hero drains again while nobody is there. */
export function tendDownedHeroes(run: Run): void {
  const { world, rules } = run;
  for (const hero of world.heroes) {
    if (isStanding(hero)) continue;
    const ally = nearestHero(world, hero);
    const tended = ally !== undefined && distanceBetween(ally, hero) <= rules.coop.reviveRange;
    hero.reviveTicks = Math.max(0, hero.reviveTicks + (tended ? 1 : -1));
    if (hero.reviveTicks < beatToTick(rules.coop.reviveBeats)) continue;
    hero.reviveTicks = 0;
    hero.hp = hero.maxHp * rules.coop.reviveHp;
    hero.graceTick = world.tick + msToTicks(rules.coop.graceMs);
    run.emit({ type: "revive", t: tickToMs(world.tick), id: hero.id });
  }
}
