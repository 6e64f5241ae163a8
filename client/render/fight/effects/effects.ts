import { tickToMs } from "../../../../shared/time/ticks.ts";
import type { EventOf, GameEvent } from "../../../../shared/protocol/events.ts";
import type { EnemyState, HeroAct } from "../../../../shared/protocol/names.ts";
import { strengthOf } from "../../../../shared/rules/strength.ts";
import { NO_TINT } from "../brush.ts";
import type { Cast } from "../figures/cast.ts";
import { formDelayTicks, type EnemyFigure } from "../figures/enemy-figure.ts";
import type { HeroFigure } from "../figures/hero-figure.ts";
import { shatterDelayMs } from "../figures/shatter.ts";
import { isPlane } from "../ground.ts";
import { ABILITY_EFFECTS } from "../growth/ability-effects.ts";
import { SHARD_TAKEN } from "../growth/shards.ts";
import type { Scene } from "../scene.ts";
import { showBeastEvent } from "./beast-effects.ts";
import { BURSTS } from "./bursts.ts";
import { showHurt, showWound } from "./hits.ts";
import { showChaserEvent, showPlaneHit } from "./horde-effects.ts";
import type { Outlets } from "./outlets.ts";
import { PLANE_MOVES } from "./plane-moves.ts";

/** Older events, such as those that pile up behind a hidden tab, are not worth showing. */
const STALE_MS = 1500;
const ARMOUR = 0xa3283a;

/** The one place where events become effects. */
export function showEvent(scene: Scene, cast: Cast, out: Outlets, event: GameEvent): void {
  if (scene.frame.pictureMs - event.t > STALE_MS) return;
  if (event.type === "hit") {
    const victim = cast.hero(event.target);
    const enemy = cast.enemy(victim ? event.source : event.target);
    const target = cast.target(victim ? event.source : event.target);
    if (victim) showHurt(out, scene.palette, event, victim, enemy ?? target?.look);
    else if (target) showPlaneHit(scene, out, event, target, cast.hero(event.source));
    else if (enemy) showWound(out, scene.palette, event, enemy, cast.hero(event.source));
  } else if (event.type === "phase" && event.t > 0) {
    for (const enemy of cast.enemies) showFlip(out, enemy, event);
    for (const target of [...cast.horde.shown, ...cast.pack.shown])
      target.flash(scene.nowMs, scene.palette.era[event.phase].accent);
  } else if ("id" in event) {
    const hero = cast.hero(event.id);
    const enemy = cast.enemy(event.id);
    const chaser = cast.horde.chaser(event.id);
    const beast = cast.pack.beast(event.id);
    if (hero) showHeroEvent(scene, out, hero, event);
    else if (beast) showBeastEvent(scene, out, beast, event);
    else if (chaser) showChaserEvent(scene, cast, out, chaser, event);
    else if (enemy) showEnemyEvent(scene, out, enemy, event);
  }
}

function showHeroEvent(scene: Scene, out: Outlets, hero: HeroFigure, event: GameEvent): void {
  const { nowMs, palette } = scene;
  const { x, groundY, chestY, puppet } = hero;
  if (event.type === "act") showAct(scene, out, hero, event.act);
  else if (event.type === "ability") out.flourishes.add(ABILITY_EFFECTS[event.ability], nowMs, hero, event);
  else if (event.type === "shard")
    out.gold.add(SHARD_TAKEN, nowMs, hero, { ...event, toX: x, toY: groundY, radius: 0 });
  else if (event.type === "boon") out.burst(BURSTS.rise, x, groundY, 50, palette.energy);
  else if (event.type === "judge") {
    hero.grade = event.grade;
    hero.gradeMs = nowMs;
  } else if (event.type === "dodge") {
    const course = Math.atan2(hero.view.slideY, hero.view.slideX);
    out.burst(BURSTS.dodge, x, chestY + 8, 70 * out.emphasisOf(hero), puppet.colour, course);
    out.say(hero, "dodged", NO_TINT);
  } else if (event.type === "hold") out.burst(BURSTS.rise, x, groundY, 34, palette.anchor);
  else if (event.type === "revive") out.burst(BURSTS.rise, x, groundY, 44, palette.health);
  else if (event.type === "spawn" && event.t > 0) out.burst(BURSTS.rise, x, groundY, 40, puppet.colour);
  else if (event.type === "death") {
    out.burst(BURSTS.death, x, chestY, 70, puppet.colour);
    out.jolt(hero, 0, 9);
  }
}

function showAct(scene: Scene, out: Outlets, hero: HeroFigure, act: HeroAct): void {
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
        out.burst(BURSTS.dust, x + headingX * (strike.reach - 14), groundY + headingY * strike.reach, 44);
      break;
    case "slam":
      if (isPlane(scene)) out.flourishes.add(PLANE_MOVES.slam, nowMs, hero, spot);
      else out.burst(out.emphasisOf(hero) > 0.5 ? BURSTS.slam : BURSTS.allySlam, x, puppet.y, slam.reach, colour);
      out.jolt(hero, 0, 8);
      break;
    case "shoot":
      out.burst(BURSTS.muzzle, x + headingX * 50, chestY - 6 + headingY * 44, 15, colour);
      break;
    case "dash":
      if (isPlane(scene)) out.flourishes.add(PLANE_MOVES.dash, nowMs, hero, spot);
      else if (hero.view.z === 0) out.burst(BURSTS.dust, x, groundY, 56, NO_TINT, -facing);
      break;
    case "jump":
      out.burst(BURSTS.dust, x, groundY, 28);
      break;
    case "overheat":
      out.say(hero, "overheated", palette.strong);
      break;
    case "jam":
      out.say(hero, "jammed", palette.grade.miss);
      break;
    case "fizzle":
      out.burst(BURSTS.dust, x + facing * 34, chestY, 14);
      break;
    case "reload":
      hero.cue(out.nowMs);
      out.burst(BURSTS.ring, x + facing * 58, puppet.y - 84, 40, palette.energy);
      out.say(hero, "reloaded", palette.energy);
  }
}

function showEnemyEvent(scene: Scene, out: Outlets, enemy: EnemyFigure, event: GameEvent): void {
  const { nowMs, palette } = scene;
  const { x, groundY, chestY, height, puppet } = enemy;
  if (event.type === "state") showState(scene, out, enemy, event.state);
  else if (event.type === "spawn" && event.t > 0) {
    enemy.flash(nowMs, 1);
    out.burst(BURSTS.rise, x, groundY, 38, palette.danger);
  } else if (event.type === "death") {
    const isBoss = enemy.view.kind === "boss";
    const delayMs = shatterDelayMs(isBoss);
    enemy.die(nowMs);
    // It has just reeled back, so its chest is no longer over its feet.
    const chestX = puppet.worldX((puppet.bones.torso.x + puppet.bones.head.x) / 2);
    out.burst(BURSTS.death, chestX, chestY, height * 0.9, puppet.colour, 0, delayMs);
    out.kick.add(nowMs + delayMs, 0, isBoss ? 14 : 5);
    if (!isBoss) return;
    out.burst(BURSTS.rays, chestX, chestY, 420, palette.anchor);
    out.burst(BURSTS.quake, x, groundY, 420, NO_TINT, 0, delayMs);
  }
}

function showState({ nowMs, palette }: Scene, out: Outlets, enemy: EnemyFigure, state: EnemyState): void {
  const { x, groundY } = enemy;
  if (enemy.isLeaping) {
    enemy.cue(nowMs);
    out.burst(BURSTS.quake, x, groundY, 340);
    out.kick.add(nowMs, 0, 13);
  }
  enemy.isLeaping = state === "leap";
  if (state === "escape") out.burst(BURSTS.ring, x, enemy.chestY, 60, enemy.puppet.colour);
  else if (state === "stagger")
    out.popups.addWord(nowMs, enemy.view.id, x, enemy.headY + 10, "staggered", palette.energy);
  else if (state === "leap") {
    out.burst(BURSTS.quake, x, groundY, 200);
    out.kick.add(nowMs, 0, -6);
  }
}

/** Armour clamps on, or bursts off. */
function showFlip(out: Outlets, enemy: EnemyFigure, { phase }: EventOf<"phase">): void {
  if (enemy.isDistant || enemy.diedMs !== undefined) return;
  const { x, chestY, height, view } = enemy;
  const delayMs = tickToMs(formDelayTicks(view.kind));
  enemy.flash(out.nowMs + delayMs, 1);
  if (strengthOf(view.kind, phase) === "strong") out.burst(BURSTS.ring, x, chestY, height * 0.8, enemy.puppet.colour);
  else out.burst(BURSTS.shards, x, chestY, height * 0.75, ARMOUR, 0, delayMs);
}
