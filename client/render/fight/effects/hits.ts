import { CLEAN_ANSWER } from "../../../../shared/protocol/call.ts";
import type { EventOf } from "../../../../shared/protocol/events.ts";
import { HERO_ATTACKS } from "../../../../shared/protocol/names.ts";
import { clamp } from "../../../../shared/space/geometry.ts";
import { LOOKS } from "../../looks.ts";
import { FLASH_POWER } from "../enemies/enemy-events.ts";
import type { EnemyFigure } from "../enemies/enemy-figure.ts";
import { GUARD_TINT } from "../enemies/guard-signs.ts";
import type { ActorFigure } from "../figure.ts";
import type { HeroFigure } from "../heroes/hero-figure.ts";
import { ROW_HEIGHT } from "../heroes/tags.ts";
import type { RenderScene } from "../scene.ts";
import { BURSTS } from "./bursts.ts";
import type { EffectSinks } from "./effect-sinks.ts";

type HitEvent = EventOf<"hit">;

const SPARK = 0xffc860;
/** In this long an enemy shows only one Unison, and in the side view only one hit by the player's allies. */
const CROWDED_MS = 250;
/** In the top view an enemy shows one hit in this long, and a frame starts sparks for only so many hits. */
const HIT_GAP_MS = 120;
const SPARKS_A_FRAME = 3;
/** How far a hit bends an enemy, in px. */
const BEND_PX = { weak: 13, strong: 2.5, boss: 2.5 } as const;

export function showHitOnHero(
  { nowMs, palette }: RenderScene,
  effects: EffectSinks,
  hit: HitEvent,
  hero: HeroFigure,
  enemy: ActorFigure | undefined,
): void {
  const heading = enemy && enemy.x > hero.x ? -1 : 1;
  const emphasis = effects.emphasisOf(hero);
  hero.flash(nowMs, hit.interrupts ? 0.9 : 0.6, palette.danger);
  hero.player.takeHit(nowMs, heading * 6);
  const size = (hit.interrupts ? 40 : 24) * emphasis;
  effects.burst(BURSTS.hit, hero.x - heading * 16, hero.chestY, size, palette.danger, heading);
  effects.shakeFor(hero, heading * (hit.interrupts ? 7 : 2.5), 1);
  if (emphasis > 0.5)
    effects.popups.addNumber(nowMs, hit.target, hero.x + heading * 72, hero.chestY - 4, "hurt", hit.damage);
}

/** A block has no number: pale sparks fly back at the hero, and the enemy does not flinch. */
export function showBlock(
  { nowMs }: RenderScene,
  effects: EffectSinks,
  { move, target }: EventOf<"block">,
  enemy: EnemyFigure,
  hero: HeroFigure,
): void {
  const heading = hero.x > enemy.x ? -1 : 1;
  const x = enemy.x - heading * (enemy.radius + 10);
  const y = clamp(hero.chestY, enemy.headY, enemy.y);
  const emphasis = effects.emphasisOf(hero);
  effects.burst(BURSTS.glance, x, y, (isMelee(move) ? 40 : 18) * emphasis, GUARD_TINT, -heading);
  if (isMelee(move)) effects.shakeFor(hero, -heading * 4, 0);
  if (emphasis > 0.5) effects.popups.addWord(nowMs, target, x - heading * 30, y - 64, "blocked", GUARD_TINT);
}

/** The side view has few enemies, so each has its own numbers, with a word for its strength. */
export function showSideViewHit(
  { nowMs, palette, options }: RenderScene,
  effects: EffectSinks,
  hit: HitEvent,
  enemy: EnemyFigure,
  hero: HeroFigure | undefined,
): void {
  const { move, strength } = hit;
  const isBoss = enemy.info.rank === "boss";
  const heading = hero && hero.x > enemy.x ? -1 : 1;
  const x = enemy.x - heading * enemy.radius * 0.4;
  const y = clamp((hero ?? enemy).chestY - 6, enemy.headY + 20, enemy.y - 30);
  const numberX = enemy.x + heading * (isBoss ? 104 : 34);
  const numberY = isBoss ? enemy.chestY : enemy.headY - 24 - effects.tagRows * ROW_HEIGHT * options.signScale;
  const emphasis = effects.emphasisOf(hero);
  // A phone has no room for allies' numbers, or for a Unison's word.
  const hasRoom = !options.isPhone;
  if (hasRoom || !hero || emphasis > 0.5)
    effects.popups.addNumber(nowMs, hit.target, numberX, numberY, strength, hit.damage);
  if (move === "unison") {
    if (nowMs - enemy.unisonMs < CROWDED_MS) return;
    enemy.unisonMs = nowMs;
    effects.burst(BURSTS.unison, enemy.x, y - 16, 76, palette.grade.perfect);
    if (hasRoom) effects.popups.addWord(nowMs, hit.target, numberX, numberY - 58, "unison", palette.grade.perfect);
    return;
  }
  if (move === CLEAN_ANSWER && hero && emphasis > 0.5) {
    effects.burst(BURSTS.unison, enemy.x, enemy.chestY, 110, palette.grade.perfect);
    effects.burst(BURSTS.ring, hero.x, hero.chestY, 70, palette.grade.perfect);
    effects.popups.addWord(nowMs, hit.source, hero.x, hero.chestY - 110, CLEAN_ANSWER, palette.grade.perfect);
  }
  const weight = move === "shoot" ? 0.45 : move === "slam" || move === "strike3" ? 1.3 : 1;
  if (hero && isMelee(move)) {
    hero.player.takeHit(nowMs);
    effects.shakeFor(hero, heading * weight * (strength === "strong" ? 1.5 : 3.5), 0);
  }
  if (emphasis < 1 && nowMs - enemy.struckMs < CROWDED_MS) return;
  const size = weight * Math.max(0.7, emphasis);
  if (strength === "strong") effects.burst(BURSTS.glance, x, y, 26 * size, SPARK, -heading);
  else if (strength === "weak") effects.burst(BURSTS.crack, x, y, 32 * size, palette.weak, heading);
  else effects.burst(BURSTS.hit, x, y, 36 * size, SPARK, heading);
  if (strength === "weak") enemy.flash(nowMs, Math.min(1, weight));
  enemy.takeHit(nowMs, heading, 0, weight * BEND_PX[strength]);
}

/** The top view may have a horde, so hits near each other add up to one number, and most show no sparks. */
export function showTopViewHit(
  { nowMs, palette }: RenderScene,
  effects: EffectSinks,
  hit: HitEvent,
  enemy: EnemyFigure,
  hero: HeroFigure | undefined,
): void {
  const { move, strength } = hit;
  const { x, chestY, headY } = enemy;
  const emphasis = effects.emphasisOf(hero);
  // A boss's number goes beside it, because just over its height is its face.
  const [numberX, numberY] = enemy.info.rank === "boss" ? [x + 110, chestY + 50] : [x, headY - 12];
  if (emphasis > 0.5) effects.popups.addSummedNumber(nowMs, numberX, numberY, strength, hit.damage);
  if (hero && isMelee(move)) {
    hero.player.takeHit(nowMs);
    effects.shakeFor(hero, hero.headingX * 3, hero.headingY * 3);
  }
  if (move === "unison" && nowMs - effects.unisonMs > CROWDED_MS) {
    effects.unisonMs = nowMs;
    effects.burst(BURSTS.unison, x, chestY, 56, palette.grade.perfect);
  }
  if (nowMs - enemy.struckMs < HIT_GAP_MS) return;
  const angle = hero ? Math.atan2(enemy.groundY - hero.groundY, x - hero.x) : 0;
  enemy.takeHit(nowMs, Math.cos(angle), Math.sin(angle), BEND_PX[strength]);
  enemy.flash(nowMs, FLASH_POWER[strength], LOOKS.abilities.get(move)?.hitTint);
  if (!(isMelee(move) || move === "shoot") || effects.sparksThisFrame++ >= SPARKS_A_FRAME) return;
  const size = (move === "shoot" ? 15 : 26) * Math.max(0.7, emphasis);
  const heading = enemy.pushX < 0 ? -1 : 1;
  if (strength === "strong") effects.burst(BURSTS.glance, x, chestY, size * 0.85, SPARK, -heading);
  else if (strength === "boss") effects.burst(BURSTS.hit, x, chestY + 40, size * 1.3, SPARK, heading);
  else effects.burst(BURSTS.crack, x, chestY, size, palette.weak, heading);
}

const isMelee = (move: string): boolean => move !== "shoot" && (HERO_ATTACKS as readonly string[]).includes(move);
