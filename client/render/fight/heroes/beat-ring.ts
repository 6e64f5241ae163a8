import { isDown } from "../../../../shared/hero/status.ts";
import { mixColours } from "../../palette.ts";
import { LARGE, SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { fraction, mix, progress, pulse } from "../easing.ts";
import { drawCircle, isPlane } from "../lines.ts";
import type { RenderScene } from "../scene.ts";
import type { HeroFigure } from "./hero-figure.ts";

/** The closing ring's radius on the beat, and one beat before it, in px. */
const RADIUS = 30;
const START_RADIUS = 84;

/** A fainter ring, in Groove's colour, closes on each half-beat. */
function drawHalfBeatRing(scene: RenderScene, { x, groundY: y }: HeroFigure): void {
  const { batch, palette } = scene;
  const share = fraction(scene.beat + 0.5);
  const radius = mix(START_RADIUS, RADIUS, share);
  if (isPlane(scene)) drawCircle(batch, x, y, radius, 1.5, palette.groove, 0.7 * share);
  else batch.draw(SHAPES.beatRing, x, y + 1, 0, radius / LARGE, radius / LARGE, palette.groove, 0.7 * share);
}

/** A ring at the hero's feet closes on each beat and takes the colour of each grade, so that the game can be played muted. */
export function drawBeatRing(scene: RenderScene, hero: HeroFigure): void {
  const { batch, frame, beat, palette } = scene;
  if (isDown(hero.view) || frame.view.outcome) return;
  const { x, groundY: y, heading } = hero;
  const graded = 1 - progress(scene.nowMs - hero.gradeMs, 100, 300);
  const tint = mixColours(mixColours(hero.colour, NO_TINT, pulse(beat)), palette.grade[hero.grade], graded);
  const size = RADIUS / UNIT;
  const closing = mix(START_RADIUS, RADIUS, fraction(beat));
  if (hero.view.modifiers.gradesHalfBeats) drawHalfBeatRing(scene, hero);
  if (!isPlane(scene)) {
    batch.draw(SHAPES.disc, x, y + 1, 0, size, size / 4, tint, 0.75 * pulse(beat));
    batch.draw(SHAPES.footRing, x, y + 1, 0, size, size, tint, 1);
    batch.draw(SHAPES.beatRing, x, y + 1, 0, closing / LARGE, closing / LARGE, NO_TINT, 0.15 + 0.85 * fraction(beat));
    return;
  }
  // The dark patch sets the hero apart from a crowd.
  batch.draw(SHAPES.glow, x, hero.chestY + 8, 0, 2.7, 3, INK_TINT, 1);
  // In an Expedition's rooms a filled ring would look like one more round yellow shot.
  if (!frame.view.room) batch.draw(SHAPES.disc, x, y, 0, size, size, tint, 0.15 + 0.5 * pulse(beat));
  batch.draw(SHAPES.ring, x, y, 0, size, size, tint, 1);
  drawCircle(batch, x, y, closing, 2.5, NO_TINT, 0.1 + 0.8 * fraction(beat));
  const [tipX, tipY] = [x + Math.cos(heading) * (RADIUS + 8), y + Math.sin(heading) * (RADIUS + 8)];
  batch.draw(SHAPES.pointer, tipX, tipY, heading, 1.3, 1.3, tint, 1);
}
