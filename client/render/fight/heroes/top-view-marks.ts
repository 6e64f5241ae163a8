import { TICKS_PER_BEAT } from "../../../../shared/time/ticks.ts";
import { isDown } from "../../../../shared/hero/status.ts";
import { strikeReach } from "../../../../shared/hero/stats.ts";
import { LARGE, SHAPES, UNIT } from "../art/shapes.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { fraction, mix, pulse, slowDown } from "../easing.ts";
import { drawCircle } from "../lines.ts";
import type { FightScene } from "../scene.ts";
import type { HeroFigure } from "./hero-figure.ts";
import { beatRingTint, TRAIL_BEATS, RING, RING_START } from "./side-view-marks.ts";

/** A sweep is drawn this many px above the ground, through the bodies that it hits. */
const SWEEP_HEIGHT = 26;

/** Half a turn about the hero, out to the strike's real reach. Each strike of the chain comes back the other way. */
export function drawSweep(
  { batch, frame }: FightScene,
  { view: hero, struckFrom, puppet, grade }: HeroFigure,
  emphasis: number,
): void {
  const age = (hero.tick - hero.attackTick) / TICKS_PER_BEAT / TRAIL_BEATS;
  if (hero.attack === "slam" || hero.attack === "shoot" || age >= 1) return;
  const { x, y, facing, heading } = struckFrom;
  const side = hero.attack === "strike2" ? -facing : facing;
  const size = strikeReach(hero) / LARGE;
  const angle = heading + side * mix(-0.35, 0.1, slowDown(age));
  const alpha = emphasis * (grade === "miss" ? 0.35 : 1) * (1 - age * age);
  batch.draw(EFFECT_SHAPES.sweep, x, y - SWEEP_HEIGHT, angle, size, size * side, puppet.colour, alpha);
  if (hero.attack === "strike3")
    batch.draw(EFFECT_SHAPES.sweep, x, y - SWEEP_HEIGHT, angle, size * 0.8, -size * 0.8 * side, NO_TINT, alpha);
}

/** The beat ring, with a pointer the way that the hero faces. The dark behind it parts the hero from a crowd. */
export function drawGroundBeat(scene: FightScene, hero: HeroFigure): void {
  const { batch, frame, beat } = scene;
  const { x, groundY: y, heading } = hero;
  if (isDown(hero.view) || frame.view.outcome) return;
  const tint = beatRingTint(scene, hero);
  const size = RING / UNIT;
  batch.draw(SHAPES.glow, x, hero.chestY + 8, 0, 2.7, 3, INK_TINT, 1);
  // Filled, it would be one more yellow disc among Rain.
  if (!frame.view.room) batch.draw(SHAPES.disc, x, y, 0, size, size, tint, 0.15 + 0.5 * pulse(beat));
  batch.draw(SHAPES.ring, x, y, 0, size, size, tint, 1);
  drawCircle(batch, x, y, mix(RING_START, RING, fraction(beat)), 2.5, NO_TINT, 0.1 + 0.8 * fraction(beat));
  batch.draw(
    SHAPES.pointer,
    x + Math.cos(heading) * (RING + 8),
    y + Math.sin(heading) * (RING + 8),
    heading,
    1.3,
    1.3,
    tint,
    1,
  );
}
