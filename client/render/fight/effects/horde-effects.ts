import type { EventOf, GameEvent } from "../../../../shared/protocol/events.ts";
import { HERO_ATTACKS } from "../../../../shared/protocol/names.ts";
import { GOLD } from "../growth/ability-effects.ts";
import { EMBER, type ChaserFigure } from "../figures/chaser-figure.ts";
import type { Cast } from "../figure-manager.ts";
import type { HeroFigure } from "../heroes/hero-figure.ts";
import type { Target } from "../figures/target.ts";
import type { FightScene } from "../scene.ts";
import { BURSTS } from "./bursts.ts";
import { CROWDED_MS, SPARK } from "./hits.ts";
import type { EffectSinks } from "./effect-sinks.ts";

/** An enemy shows one hit in this long, and a frame starts sparks for only so many. */
const HAIL_MS = 120;
const SPARKS_A_FRAME = 3;

export function showPlaneHit(
  { palette, nowMs }: FightScene,
  effects: EffectSinks,
  hit: EventOf<"hit">,
  target: Target,
  hero?: HeroFigure,
): void {
  const { move, strength } = hit;
  const { x, chestY, headY } = target.look;
  const emphasis = effects.emphasisOf(hero);
  const isWeapon = (HERO_ATTACKS as readonly string[]).includes(move);
  // Beside the Warden, since over its head is its face.
  const [numberX, numberY] = strength === "boss" ? [x + 110, chestY + 50] : [x, headY - 12];
  if (emphasis > 0.5) effects.popups.addSummedNumber(nowMs, numberX, numberY, strength, hit.damage);
  if (hero && isWeapon && move !== "shoot") {
    hero.hold(nowMs);
    effects.jolt(hero, hero.headingX * 3, hero.headingY * 3);
  }
  if (move === "unison" && nowMs - effects.unisonMs > CROWDED_MS) {
    effects.unisonMs = nowMs;
    effects.burst(BURSTS.unison, x, chestY, 56, palette.grade.perfect);
  }
  if (nowMs - target.struckMs < HAIL_MS) return;
  const angle = hero ? Math.atan2(target.groundY - hero.groundY, x - hero.x) : 0;
  Object.assign(target, { struckMs: nowMs, pushX: Math.cos(angle), pushY: Math.sin(angle) });
  target.flash(nowMs, move === "ember" ? EMBER : undefined);
  if (!isWeapon || effects.sparksThisFrame++ >= SPARKS_A_FRAME) return;
  const size = (move === "shoot" ? 15 : 26) * Math.max(0.7, emphasis);
  const heading = target.pushX < 0 ? -1 : 1;
  if (strength === "strong") effects.burst(BURSTS.glance, x, chestY, size * 0.85, SPARK, -heading);
  else if (strength === "boss") effects.burst(BURSTS.hit, x, chestY + 40, size * 1.3, SPARK, heading);
  else effects.burst(BURSTS.crack, x, chestY, size, palette.weak, heading);
}

export function showChaserEvent(
  { nowMs, palette }: FightScene,
  cast: Cast,
  effects: EffectSinks,
  chaser: ChaserFigure,
  event: GameEvent,
): void {
  const { x, y, size } = chaser.view;
  if (event.type === "spawn") {
    chaser.bornMs = nowMs;
    chaser.look.scale *= 0.4;
    chaser.flash(nowMs);
  } else if (event.type === "death") {
    Object.assign(chaser, { fate: "died", fateMs: nowMs });
    // Every hero is paid for a kill, and the gold is seen to go to the one in front.
    const hero = cast.heroes.at(-1);
    const spot = { x, y, toX: x, toY: y, radius: 0 };
    for (let coin = size > 1 ? 8 : 1; hero && coin > 0; coin--) effects.gold.add(GOLD, nowMs, hero, spot);
    if (size === 1) return;
    effects.burst(BURSTS.death, x, chaser.look.chestY, 150, palette.energy);
    effects.shake.add(nowMs, 0, 10);
  }
}
