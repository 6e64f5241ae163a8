import type { EventOf } from "../../../../shared/protocol/events.ts";
import { clamp } from "../../../../shared/space/geometry.ts";
import type { Palette } from "../../palette.ts";
import type { EnemyFigure } from "../figures/enemy-figure.ts";
import type { HeroFigure } from "../figures/hero-figure.ts";
import { ROW_HEIGHT } from "../figures/tags.ts";
import { BURSTS } from "./bursts.ts";
import type { Outlets } from "./outlets.ts";

type Hit = EventOf<"hit">;

export const SPARK = 0xffc860;
/** An enemy shows one Unison in this long, and one impact from the player's allies. */
export const CROWDED_MS = 250;

export function showHurt(
  out: Outlets,
  palette: Palette,
  hit: Hit,
  hero: HeroFigure,
  enemy?: { readonly x: number },
): void {
  const { nowMs } = out;
  const heading = enemy && enemy.x > hero.x ? -1 : 1;
  const emphasis = out.emphasisOf(hero);
  hero.flash(nowMs, hit.interrupts ? 0.9 : 0.6, palette.danger);
  hero.hold(nowMs);
  hero.recoil(nowMs, heading * 6);
  out.burst(
    BURSTS.hit,
    hero.x - heading * 16,
    hero.chestY,
    (hit.interrupts ? 40 : 24) * emphasis,
    palette.danger,
    heading,
  );
  out.jolt(hero, heading * (hit.interrupts ? 7 : 2.5), 1);
  if (emphasis > 0.5)
    out.popups.addNumber(nowMs, hit.target, hero.x + heading * 72, hero.chestY - 4, "hurt", hit.damage);
}

export function showWound(out: Outlets, palette: Palette, hit: Hit, enemy: EnemyFigure, hero?: HeroFigure): void {
  const { nowMs } = out;
  const { move, strength } = hit;
  const heading = hero && hero.x > enemy.x ? -1 : 1;
  const x = enemy.x - heading * enemy.radius * 0.4;
  const y = clamp((hero ?? enemy).chestY - 6, enemy.headY + 20, enemy.puppet.y - 30);
  const numberX = enemy.x + heading * (strength === "boss" ? 104 : 34);
  const numberY = strength === "boss" ? enemy.chestY : enemy.headY - 24 - out.tagRows * ROW_HEIGHT;
  out.popups.addNumber(nowMs, hit.target, numberX, numberY, strength, hit.damage);
  if (move === "unison") {
    if (nowMs - enemy.unisonMs < CROWDED_MS) return;
    enemy.unisonMs = nowMs;
    out.burst(BURSTS.unison, enemy.x, y - 16, 76, palette.grade.perfect);
    out.popups.addWord(nowMs, hit.target, numberX, numberY - 58, "unison", palette.grade.perfect);
    return;
  }
  const emphasis = out.emphasisOf(hero);
  const weight = move === "shoot" ? 0.45 : move === "slam" || move === "strike3" ? 1.3 : 1;
  if (hero && move !== "shoot") {
    hero.hold(nowMs);
    out.jolt(hero, heading * weight * (strength === "strong" ? 1.5 : 3.5), 0);
  }
  if (emphasis < 1 && nowMs - enemy.struckMs < CROWDED_MS) return;
  const size = weight * Math.max(0.7, emphasis);
  if (strength === "strong") out.burst(BURSTS.glance, x, y, 26 * size, SPARK, -heading);
  else if (strength === "weak") out.burst(BURSTS.crack, x, y, 32 * size, palette.weak, heading);
  else out.burst(BURSTS.hit, x, y, 36 * size, SPARK, heading);
  if (strength === "weak") enemy.flash(nowMs, Math.min(1, weight));

  enemy.recoil(nowMs, heading * weight * (strength === "weak" ? 13 : 2.5));
  enemy.hold(nowMs);
  enemy.struckMs = nowMs;
}
