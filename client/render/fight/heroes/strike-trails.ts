import { strikeReach } from "../../../../shared/hero/stats.ts";
import { beatsBetween } from "../../beats.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import { LARGE, SHAPES } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { mix, slowDown } from "../easing.ts";
import { isPlane } from "../lines.ts";
import { hasDecorations, type RenderScene } from "../scene.ts";
import type { HeroFigure } from "./hero-figure.ts";

const TRAIL_BEATS = 0.42;
/** In the top view a trail is drawn this many px above the ground, through the bodies that it hits. */
const SWEEP_HEIGHT = 26;

/** The outer edge of a trail is the strike's real reach. A Miss leaves only a faint trail. */
export function drawStrikeTrail(
  scene: RenderScene,
  { view: hero, look, struckFrom, colour, grade }: HeroFigure,
  emphasis: number,
): void {
  const { batch, frame } = scene;
  const age = beatsBetween(frame, hero.attackTick, hero.tick) / TRAIL_BEATS;
  if (hero.attack === "slam" || hero.attack === "shoot" || age >= 1) return;
  const { x, y, facing, heading } = struckFrom;
  const size = strikeReach(hero) / LARGE;
  const alpha = emphasis * (grade === "miss" ? 0.35 : 1);
  const fading = alpha * (1 - age * age);
  if (isPlane(scene)) {
    // Half a turn about the hero. Each strike of a chain comes back the other way.
    const side = hero.attack === "strike2" ? -facing : facing;
    const angle = heading + side * mix(-0.35, 0.1, slowDown(age));
    batch.draw(EFFECT_SHAPES.sweep, x, y - SWEEP_HEIGHT, angle, size, size * side, colour, fading);
    if (hero.attack === "strike3")
      batch.draw(EFFECT_SHAPES.sweep, x, y - SWEEP_HEIGHT, angle, size * 0.8, -size * 0.8 * side, NO_TINT, fading);
    return;
  }
  const { centre, rise } = look.trails[hero.attack];
  if (emphasis === 1 || hasDecorations(scene))
    batch.draw(SHAPES.ribbon, x, y - centre, 0, facing * size, rise / LARGE, colour, alpha * (1 - age));
  batch.draw(SHAPES.ribbonEdge, x, y - centre, 0, facing * size, rise / LARGE, NO_TINT, fading);
}
