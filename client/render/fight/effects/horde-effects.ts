import type { EventOf, GameEvent } from "../../../../shared/protocol/events.ts";
import { HERO_ATTACKS } from "../../../../shared/protocol/names.ts";
import { GOLD } from "../growth/ability-effects.ts";
import { EMBER, type ChaserFigure } from "../figures/chaser-figure.ts";
import type { Cast } from "../figures/cast.ts";
import type { HeroFigure } from "../figures/hero-figure.ts";
import type { Scene } from "../scene.ts";
import { BURSTS } from "./bursts.ts";
import { CROWDED_MS, SPARK } from "./hits.ts";
import type { Outlets } from "./outlets.ts";

/** A chaser shows one hit in this long, and a frame starts sparks for only so many. */
const HAIL_MS = 120;
const SPARKS_A_FRAME = 3;

export function showChaserHit(
  { palette, nowMs }: Scene,
  out: Outlets,
  hit: EventOf<"hit">,
  chaser: ChaserFigure,
  hero?: HeroFigure,
): void {
  const { move, strength } = hit;
  const { x, chestY, headY } = chaser.look;
  const emphasis = out.emphasisOf(hero);
  const isWeapon = (HERO_ATTACKS as readonly string[]).includes(move);
  if (emphasis > 0.5) out.popups.addTally(nowMs, x, headY - 12, strength, hit.damage);
  if (hero && isWeapon && move !== "shoot") {
    hero.hold(nowMs);
    out.jolt(hero, hero.headingX * 3, hero.headingY * 3);
  }
  if (move === "unison" && nowMs - out.unisonMs > CROWDED_MS) {
    out.unisonMs = nowMs;
    out.burst(BURSTS.unison, x, chestY, 56, palette.grade.perfect);
  }
  if (nowMs - chaser.struckMs < HAIL_MS) return;
  const angle = hero ? Math.atan2(chaser.groundY - hero.groundY, x - hero.x) : 0;
  Object.assign(chaser, { struckMs: nowMs, pushX: Math.cos(angle), pushY: Math.sin(angle) });
  chaser.flash(nowMs, move === "ember" ? EMBER : undefined);
  if (!isWeapon || out.sparksThisFrame++ >= SPARKS_A_FRAME) return;
  const size = (move === "shoot" ? 15 : 26) * Math.max(0.7, emphasis);
  const heading = chaser.pushX < 0 ? -1 : 1;
  if (strength === "strong") out.burst(BURSTS.glance, x, chestY, size * 0.85, SPARK, -heading);
  else out.burst(BURSTS.crack, x, chestY, size, palette.weak, heading);
}

export function showChaserEvent(
  { nowMs, palette }: Scene,
  cast: Cast,
  out: Outlets,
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
    for (let coin = size > 1 ? 8 : 1; hero && coin > 0; coin--) out.gold.add(GOLD, nowMs, hero, spot);
    if (size === 1) return;
    out.burst(BURSTS.death, x, chaser.look.chestY, 150, palette.energy);
    out.kick.add(nowMs, 0, 10);
  }
}
