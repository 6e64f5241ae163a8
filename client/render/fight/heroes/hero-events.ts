import type { GameEvent } from "../../../../shared/protocol/events.ts";
import type { HeroAct } from "../../../../shared/protocol/names.ts";
import { abilityLook } from "../../looks.ts";
import { SHAPES } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { mix, noise, slowDown, TURN } from "../easing.ts";
import { wake, wave } from "../effects/animations.ts";
import { BURSTS } from "../effects/bursts.ts";
import type { EffectSinks } from "../effects/effect-sinks.ts";
import type { EffectAnimation, HeroEffect } from "../effects/hero-effect-pool.ts";
import { SHARD_TAKEN } from "../effects/shards.ts";
import type { ActorFigure } from "../figure.ts";
import { drawStroke, isPlane } from "../lines.ts";
import { particleCount, type RenderScene } from "../scene.ts";
import type { HeroFigure } from "./hero-figure.ts";

/** Water leaps up all round the hero, out to the Slam's real reach. */
const splash: EffectAnimation = (scene, { x, y, radius, hero, seed }, age) => {
  const jets = particleCount(18, scene);
  const spread = radius * mix(0.45, 0.92, slowDown(age));
  for (let jet = 0; jet < jets; jet++) {
    const [cos, sin] = [Math.cos((jet / jets) * TURN), Math.sin((jet / jets) * TURN)];
    const height = Math.sin(Math.PI * Math.sqrt(age)) * (0.45 + 0.35 * noise(seed, jet));
    const across = (cos < 0 ? -1.4 : 1.4) * height;
    const [jetX, jetY] = [x + cos * spread, y + sin * spread];
    scene.batch.draw(SHAPES.jet, jetX, jetY, cos * 0.3, across, height, hero.colour, 0.9);
    scene.batch.draw(SHAPES.jet, jetX, jetY, cos * 0.3, across / 2, height * 0.7, NO_TINT, 1);
  }
};

const TOP_VIEW_SLAM: HeroEffect = { ms: 440, tint: NO_TINT, animations: [wave(SHAPES.spark, 0), splash] };
const TOP_VIEW_DASH: HeroEffect = { ms: 300, tint: NO_TINT, animations: [wake(SHAPES.spark, 3, 1.6)] };

/** A bolt of light flies from the shield to the attacker, in the first half of the effect. */
const returnedShot: EffectAnimation = ({ batch }, { x, y, toX, toY }, age, tint) => {
  const flown = Math.min(1, age * 2);
  const [headX, headY] = [mix(x, toX, flown), mix(y, toY, flown)];
  drawStroke(batch, mix(x, toX, age * age), mix(y, toY, age * age), headX, headY, 7 * (1 - age), tint, 0.9);
  batch.draw(SHAPES.glint, headX, headY, age, 0.9 - 0.6 * age, 0.9 - 0.6 * age, NO_TINT, 1);
};

export function showRiposte(
  { nowMs, palette }: RenderScene,
  effects: EffectSinks,
  hero: HeroFigure,
  enemy: ActorFigure,
): void {
  const effect = { ms: 220, tint: palette.grade.perfect, animations: [returnedShot] };
  effects.heroEffects.add(effect, nowMs, hero, {
    x: hero.x,
    y: hero.chestY,
    toX: enemy.x,
    toY: enemy.chestY,
    radius: 0,
  });
}

export function showHeroEvent(scene: RenderScene, effects: EffectSinks, hero: HeroFigure, event: GameEvent): void {
  const { nowMs, palette } = scene;
  const { x, groundY, chestY, colour } = hero;
  if (event.type === "act") showAct(scene, effects, hero, event.act);
  else if (event.type === "ability") effects.heroEffects.add(abilityLook(event.ability).effect, nowMs, hero, event);
  else if (event.type === "shard")
    effects.gold.add(SHARD_TAKEN, nowMs, hero, { ...event, toX: x, toY: groundY, radius: 0 });
  else if (event.type === "boon") effects.burst(BURSTS.rise, x, groundY, 50, palette.energy);
  else if (event.type === "judge") {
    hero.grade = event.grade;
    hero.gradeMs = nowMs;
  } else if (event.type === "dodge" && hero.view.modifiers.parry) {
    effects.burst(BURSTS.glance, x + hero.facing * 26, chestY, 34 * effects.emphasisOf(hero), NO_TINT, hero.facing);
  } else if (event.type === "dodge") {
    const course = Math.atan2(hero.view.slideY, hero.view.slideX);
    effects.burst(BURSTS.dodge, x, chestY + 8, 70 * effects.emphasisOf(hero), colour, course);
    effects.say(hero, "dodged", NO_TINT);
  } else if (event.type === "hold") effects.burst(BURSTS.rise, x, groundY, 34, palette.anchor);
  else if (event.type === "revive") effects.burst(BURSTS.rise, x, groundY, 44, palette.health);
  else if (event.type === "spawn" && event.t > 0) effects.burst(BURSTS.rise, x, groundY, 40, colour);
  else if (event.type === "death") {
    effects.burst(BURSTS.death, x, chestY, 70, colour);
    effects.shakeFor(hero, 0, 9);
  }
}

function showAct(scene: RenderScene, effects: EffectSinks, hero: HeroFigure, act: HeroAct): void {
  const { palette, nowMs } = scene;
  const { x, y, groundY, chestY, facing, colour, headingX, headingY } = hero;
  const { slam, strike } = hero.view.stats;
  const place = { x, y: groundY, toX: x, toY: groundY, radius: slam.reach };
  hero.weapon.showAct?.(effects, hero, act);
  switch (act) {
    case "strike1":
    case "strike2":
    case "prime":
    case "release":
      break;
    case "strike3":
      if (hero.view.z === 0)
        effects.burst(BURSTS.dust, x + headingX * (strike.reach - 14), groundY + headingY * strike.reach, 44);
      break;
    case "slam":
      if (isPlane(scene)) effects.heroEffects.add(TOP_VIEW_SLAM, nowMs, hero, place);
      else effects.burst(effects.emphasisOf(hero) > 0.5 ? BURSTS.slam : BURSTS.allySlam, x, y, slam.reach, colour);
      effects.shakeFor(hero, 0, 8);
      break;
    case "shoot":
      effects.burst(BURSTS.muzzle, x + headingX * 50, chestY - 6 + headingY * 44, 15, colour);
      break;
    case "dash":
      if (isPlane(scene)) effects.heroEffects.add(TOP_VIEW_DASH, nowMs, hero, place);
      else if (hero.view.z === 0) effects.burst(BURSTS.dust, x, groundY, 56, NO_TINT, -facing);
      break;
    case "equip":
      effects.burst(BURSTS.rise, x, groundY, 50, colour);
      break;
    case "jump":
      effects.burst(BURSTS.dust, x, groundY, 28);
      break;
    case "parry":
      effects.burst(BURSTS.unison, x + facing * 26, chestY, 60 * effects.emphasisOf(hero), palette.grade.perfect);
      effects.say(hero, "parried", palette.grade.perfect);
      effects.shakeFor(hero, facing * 5, 0);
      break;
    case "sheltered":
      effects.say(hero, "sheltered", palette.health);
      break;
    case "field":
      effects.burst(BURSTS.rise, x, groundY, 60, palette.anchor);
      effects.shakeFor(hero, 0, 4);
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
      hero.player.cueMs = nowMs;
      effects.burst(BURSTS.ring, x + facing * 58, y - 84, 40, palette.energy);
      effects.say(hero, "reloaded", palette.energy);
  }
}
