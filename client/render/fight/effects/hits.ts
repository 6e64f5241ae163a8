import type { EventOf } from "../../../../shared/protocol/events.ts";
import { clamp } from "../../../../shared/space/geometry.ts";
import type { Palette } from "../../palette.ts";
import type { EnemyFigure } from "../enemies/enemy-figure.ts";
import type { HeroFigure } from "../heroes/hero-figure.ts";
import { ROW_HEIGHT } from "../heroes/tags.ts";
import { BURSTS } from "./bursts.ts";
import type { EffectSinks } from "./effect-sinks.ts";

type Hit = EventOf<"hit">;

export const SPARK = 0xffc860;
/** An enemy shows one Unison in this long, and one impact from the player's allies. */
export const CROWDED_MS = 250;

export function showHurt(
  effects: EffectSinks,
  palette: Palette,
  hit: Hit,
  hero: HeroFigure,
  enemy?: { readonly x: number },
): void {
  const { nowMs } = effects;
  const heading = enemy && enemy.x > hero.x ? -1 : 1;
  const emphasis = effects.emphasisOf(hero);
  hero.flash(nowMs, hit.interrupts ? 0.9 : 0.6, palette.danger);
  hero.hold(nowMs);
  hero.recoil(nowMs, heading * 6);
  effects.burst(
    BURSTS.hit,
    hero.x - heading * 16,
    hero.chestY,
    (hit.interrupts ? 40 : 24) * emphasis,
    palette.danger,
    heading,
  );
  effects.jolt(hero, heading * (hit.interrupts ? 7 : 2.5), 1);
  if (emphasis > 0.5)
    effects.popups.addNumber(nowMs, hit.target, hero.x + heading * 72, hero.chestY - 4, "hurt", hit.damage);
}

export function showWound(
  effects: EffectSinks,
  palette: Palette,
  hit: Hit,
  enemy: EnemyFigure,
  hero?: HeroFigure,
): void {
  const { nowMs } = effects;
  const { move, strength } = hit;
  const heading = hero && hero.x > enemy.x ? -1 : 1;
  const x = enemy.x - heading * enemy.radius * 0.4;
  const y = clamp((hero ?? enemy).chestY - 6, enemy.headY + 20, enemy.puppet.y - 30);
  const numberX = enemy.x + heading * (strength === "boss" ? 104 : 34);
  const numberY = strength === "boss" ? enemy.chestY : enemy.headY - 24 - effects.tagRows * ROW_HEIGHT;
  effects.popups.addNumber(nowMs, hit.target, numberX, numberY, strength, hit.damage);
  if (move === "unison") {
    if (nowMs - enemy.unisonMs < CROWDED_MS) return;
    enemy.unisonMs = nowMs;
    effects.burst(BURSTS.unison, enemy.x, y - 16, 76, palette.grade.perfect);
    effects.popups.addWord(nowMs, hit.target, numberX, numberY - 58, "unison", palette.grade.perfect);
    return;
  }
  const emphasis = effects.emphasisOf(hero);
  const weight = move === "shoot" ? 0.45 : move === "slam" || move === "strike3" ? 1.3 : 1;
  if (hero && move !== "shoot") {
    hero.hold(nowMs);
    effects.jolt(hero, heading * weight * (strength === "strong" ? 1.5 : 3.5), 0);
  }
  if (emphasis < 1 && nowMs - enemy.struckMs < CROWDED_MS) return;
  const size = weight * Math.max(0.7, emphasis);
  if (strength === "strong") effects.burst(BURSTS.glance, x, y, 26 * size, SPARK, -heading);
  else if (strength === "weak") effects.burst(BURSTS.crack, x, y, 32 * size, palette.weak, heading);
  else effects.burst(BURSTS.hit, x, y, 36 * size, SPARK, heading);
  if (strength === "weak") enemy.flash(nowMs, Math.min(1, weight));

  enemy.recoil(nowMs, heading * weight * (strength === "weak" ? 13 : 2.5));
  enemy.hold(nowMs);
  enemy.struckMs = nowMs;
}
