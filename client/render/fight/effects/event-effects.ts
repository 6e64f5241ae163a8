import { tickToMs } from "../../../../shared/time/ticks.ts";
import type { EventOf, GameEvent } from "../../../../shared/protocol/events.ts";
import type { EnemyState, HeroAct } from "../../../../shared/protocol/names.ts";
import { strengthOf } from "../../../../shared/rules/strength.ts";
import { NO_TINT } from "../batch.ts";
import type { Cast } from "../figure-manager.ts";
import { formDelayTicks, type EnemyFigure } from "../enemies/enemy-figure.ts";
import type { HeroFigure } from "../heroes/hero-figure.ts";
import { shatterDelayMs } from "../figures/shatter.ts";
import { isPlane } from "../lines.ts";
import { ABILITY_EFFECTS } from "../growth/ability-effects.ts";
import { SHARD_TAKEN } from "./shards.ts";
import type { FightScene } from "../scene.ts";
import { showBeastEvent } from "./beast-effects.ts";
import { BURSTS } from "./bursts.ts";
import { showHurt, showWound } from "./hits.ts";
import { showChaserEvent, showPlaneHit } from "./horde-effects.ts";
import type { EffectSinks } from "./effect-sinks.ts";
import { PLANE_MOVES } from "./plane-moves.ts";

/** Older events, such as those that pile up behind a hidden tab, are not worth showing. */
const STALE_MS = 1500;
const ARMOUR = 0xa3283a;

/** The one place where events become effects. */
export function showEvent(scene: FightScene, cast: Cast, effects: EffectSinks, event: GameEvent): void {
  if (scene.frame.pictureMs - event.t > STALE_MS) return;
  if (event.type === "hit") {
    const victim = cast.hero(event.target);
    const enemy = cast.enemy(victim ? event.source : event.target);
    const target = cast.target(victim ? event.source : event.target);
    if (victim) showHurt(effects, scene.palette, event, victim, enemy ?? target?.look);
    else if (target) showPlaneHit(scene, effects, event, target, cast.hero(event.source));
    else if (enemy) showWound(effects, scene.palette, event, enemy, cast.hero(event.source));
  } else if (event.type === "phase" && event.t > 0) {
    for (const enemy of cast.enemies) showFlip(effects, enemy, event);
    for (const target of [...cast.horde.shown, ...cast.pack.shown])
      target.flash(scene.nowMs, scene.palette.era[event.phase].accent);
  } else if ("id" in event) {
    const hero = cast.hero(event.id);
    const enemy = cast.enemy(event.id);
    const chaser = cast.horde.chaser(event.id);
    const beast = cast.pack.beast(event.id);
    if (hero) showHeroEvent(scene, effects, hero, event);
    else if (beast) showBeastEvent(scene, effects, beast, event);
    else if (chaser) showChaserEvent(scene, cast, effects, chaser, event);
    else if (enemy) showEnemyEvent(scene, effects, enemy, event);
  }
}

function showHeroEvent(scene: FightScene, effects: EffectSinks, hero: HeroFigure, event: GameEvent): void {
  const { nowMs, palette } = scene;
  const { x, groundY, chestY, puppet } = hero;
  if (event.type === "act") showAct(scene, effects, hero, event.act);
  else if (event.type === "ability") effects.heroEffects.add(ABILITY_EFFECTS[event.ability], nowMs, hero, event);
  else if (event.type === "shard")
    effects.gold.add(SHARD_TAKEN, nowMs, hero, { ...event, toX: x, toY: groundY, radius: 0 });
  else if (event.type === "boon") effects.burst(BURSTS.rise, x, groundY, 50, palette.energy);
  else if (event.type === "judge") {
    hero.grade = event.grade;
    hero.gradeMs = nowMs;
  } else if (event.type === "dodge") {
    const course = Math.atan2(hero.view.slideY, hero.view.slideX);
    effects.burst(BURSTS.dodge, x, chestY + 8, 70 * effects.emphasisOf(hero), puppet.colour, course);
    effects.say(hero, "dodged", NO_TINT);
  } else if (event.type === "hold") effects.burst(BURSTS.rise, x, groundY, 34, palette.anchor);
  else if (event.type === "revive") effects.burst(BURSTS.rise, x, groundY, 44, palette.health);
  else if (event.type === "spawn" && event.t > 0) effects.burst(BURSTS.rise, x, groundY, 40, puppet.colour);
  else if (event.type === "death") {
    effects.burst(BURSTS.death, x, chestY, 70, puppet.colour);
    effects.jolt(hero, 0, 9);
  }
}

function showAct(scene: FightScene, effects: EffectSinks, hero: HeroFigure, act: HeroAct): void {
  const { palette, frame, nowMs } = scene;
  const { x, groundY, chestY, puppet, headingX, headingY } = hero;
  const { facing, colour } = puppet;
  const { slam, strike } = frame.rules.hero;
  const spot = { x, y: groundY, toX: x, toY: groundY, radius: slam.reach };
  switch (act) {
    case "strike1":
    case "strike2":
      break;
    case "strike3":
      if (hero.view.z === 0)
        effects.burst(BURSTS.dust, x + headingX * (strike.reach - 14), groundY + headingY * strike.reach, 44);
      break;
    case "slam":
      if (isPlane(scene)) effects.heroEffects.add(PLANE_MOVES.slam, nowMs, hero, spot);
      else
        effects.burst(effects.emphasisOf(hero) > 0.5 ? BURSTS.slam : BURSTS.allySlam, x, puppet.y, slam.reach, colour);
      effects.jolt(hero, 0, 8);
      break;
    case "shoot":
      effects.burst(BURSTS.muzzle, x + headingX * 50, chestY - 6 + headingY * 44, 15, colour);
      break;
    case "dash":
      if (isPlane(scene)) effects.heroEffects.add(PLANE_MOVES.dash, nowMs, hero, spot);
      else if (hero.view.z === 0) effects.burst(BURSTS.dust, x, groundY, 56, NO_TINT, -facing);
      break;
    case "jump":
      effects.burst(BURSTS.dust, x, groundY, 28);
      break;
    case "overheat":
      effects.say(hero, "overheated", palette.strong);
      break;
    case "jam":
      effects.say(hero, "jammed", palette.grade.miss);
      break;
    case "fizzle":
      effects.burst(BURSTS.dust, x + facing * 34, chestY, 14);
      break;
    case "reload":
      hero.cue(effects.nowMs);
      effects.burst(BURSTS.ring, x + facing * 58, puppet.y - 84, 40, palette.energy);
      effects.say(hero, "reloaded", palette.energy);
  }
}

function showEnemyEvent(scene: FightScene, effects: EffectSinks, enemy: EnemyFigure, event: GameEvent): void {
  const { nowMs, palette } = scene;
  const { x, groundY, chestY, height, puppet } = enemy;
  if (event.type === "state") showState(scene, effects, enemy, event.state);
  else if (event.type === "spawn" && event.t > 0) {
    enemy.flash(nowMs, 1);
    effects.burst(BURSTS.rise, x, groundY, 38, palette.danger);
  } else if (event.type === "death") {
    const isBoss = enemy.view.kind === "boss";
    const delayMs = shatterDelayMs(isBoss);
    enemy.die(nowMs);
    // It has just reeled back, so its chest is no longer over its feet.
    const chestX = puppet.worldX((puppet.bones.torso.x + puppet.bones.head.x) / 2);
    effects.burst(BURSTS.death, chestX, chestY, height * 0.9, puppet.colour, 0, delayMs);
    effects.shake.add(nowMs + delayMs, 0, isBoss ? 14 : 5);
    if (!isBoss) return;
    effects.burst(BURSTS.rays, chestX, chestY, 420, palette.anchor);
    effects.burst(BURSTS.quake, x, groundY, 420, NO_TINT, 0, delayMs);
  }
}

function showState({ nowMs, palette }: FightScene, effects: EffectSinks, enemy: EnemyFigure, state: EnemyState): void {
  const { x, groundY } = enemy;
  if (enemy.isLeaping) {
    enemy.cue(nowMs);
    effects.burst(BURSTS.quake, x, groundY, 340);
    effects.shake.add(nowMs, 0, 13);
  }
  enemy.isLeaping = state === "leap";
  if (state === "escape") effects.burst(BURSTS.ring, x, enemy.chestY, 60, enemy.puppet.colour);
  else if (state === "stagger")
    effects.popups.addWord(nowMs, enemy.view.id, x, enemy.headY + 10, "staggered", palette.energy);
  else if (state === "leap") {
    effects.burst(BURSTS.quake, x, groundY, 200);
    effects.shake.add(nowMs, 0, -6);
  }
}

/** Armour clamps on, or bursts off. */
function showFlip(effects: EffectSinks, enemy: EnemyFigure, { phase }: EventOf<"phase">): void {
  if (enemy.isDistant || enemy.diedMs !== undefined) return;
  const { x, chestY, height, view } = enemy;
  const delayMs = tickToMs(formDelayTicks(view.kind));
  enemy.flash(effects.nowMs + delayMs, 1);
  if (strengthOf(view.kind, phase) === "strong")
    effects.burst(BURSTS.ring, x, chestY, height * 0.8, enemy.puppet.colour);
  else effects.burst(BURSTS.shards, x, chestY, height * 0.75, ARMOUR, 0, delayMs);
}
