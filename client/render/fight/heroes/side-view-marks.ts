import { TICKS_PER_BEAT } from "../../../../shared/time/ticks.ts";
import { isDown } from "../../../../shared/hero/status.ts";
import { mixColours } from "../../palette.ts";
import { LARGE, SHAPES, UNIT } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { fraction, mix, progress, pulse } from "../easing.ts";
import { hasDecorations, type FightScene } from "../scene.ts";
import type { HeroFigure } from "./hero-figure.ts";

/** Each strike's ribbon: the height of its centre, and how far above that it starts (or below), in px. */
const TRAILS = {
  strike1: { centre: 44, rise: 72 },
  strike2: { centre: 60, rise: -58 },
  strike3: { centre: 36, rise: 110 },
} as const;
export const TRAIL_BEATS = 0.42;
/** The beat ring's radius when the beat falls, and a beat before, in px. */
export const RING = 30;
export const RING_START = 84;

/** Its outer edge is the strike's real reach. A Miss leaves only a faint one. */
export function drawStrikeTrail(
  scene: FightScene,
  { view: hero, struckFrom, puppet, grade }: HeroFigure,
  emphasis: number,
): void {
  const { batch, frame } = scene;
  const age = (hero.tick - hero.attackTick) / TICKS_PER_BEAT / TRAIL_BEATS;
  if (hero.attack === "slam" || hero.attack === "shoot" || age >= 1) return;
  const { centre, rise } = TRAILS[hero.attack];
  const { x, facing } = struckFrom;
  const y = struckFrom.y - centre;
  const across = (facing * frame.rules.hero.strike.reach) / LARGE;
  const alpha = emphasis * (grade === "miss" ? 0.35 : 1);
  if (emphasis === 1 || hasDecorations(scene)) {
    batch.draw(SHAPES.ribbon, x, y, 0, across, rise / LARGE, puppet.colour, alpha * (1 - age));
  }
  batch.draw(SHAPES.ribbonEdge, x, y, 0, across, rise / LARGE, NO_TINT, alpha * (1 - age * age));
}

export function beatRingTint({ beat, palette, nowMs }: FightScene, hero: HeroFigure): number {
  const judged = 1 - progress(nowMs - hero.gradeMs, 100, 300);
  return mixColours(mixColours(hero.puppet.colour, NO_TINT, pulse(beat)), palette.grade[hero.grade], judged);
}

/** It closes on each beat, and takes the colour of each grade, so that the game can be played muted. */
export function drawBeatRing(scene: FightScene, hero: HeroFigure): void {
  const { batch, frame, beat } = scene;
  if (isDown(hero.view) || frame.view.outcome) return;
  const { x } = hero;
  const y = hero.groundY + 1;
  const closing = mix(RING_START, RING, fraction(beat)) / LARGE;
  const size = RING / UNIT;
  const tint = beatRingTint(scene, hero);
  batch.draw(SHAPES.disc, x, y, 0, size, size / 4, tint, 0.75 * pulse(beat));
  batch.draw(SHAPES.footRing, x, y, 0, size, size, tint, 1);
  batch.draw(SHAPES.beatRing, x, y, 0, closing, closing, NO_TINT, 0.15 + 0.85 * fraction(beat));
}

/** From an overheated gun. */
export function drawSteam({ batch, beat, palette }: FightScene, { puppet }: HeroFigure): void {
  const x = puppet.worldX(puppet.bones.farHand.x + 8);
  const y = puppet.worldY(puppet.bones.farHand.y - 2);
  batch.draw(SHAPES.glow, x, y, 0, 0.5, 0.5, palette.strong, 0.9);
  for (let puff = 0; puff < 3; puff++) {
    const age = fraction(beat * 0.75 + puff / 3);
    const size = 0.3 + age * 0.6;
    const drift = 4 * Math.sin(age * 6 + puff);
    batch.draw(SHAPES.puff, x + drift, y - 4 - age * 30, puff, size, size, NO_TINT, 0.7 * (1 - age));
  }
}
