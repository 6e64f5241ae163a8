import { ATTACK_SIGNS, RAIN_TINT, VOLLEY_TINT, signTint } from "../art/attack-marks.ts";
import { CHASER_MARKS } from "../../../../content/enemies/chaser/affix-art.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { fraction, mix, progress, slowDown, TURN } from "../easing.ts";
import { drawBurning } from "../figures/chaser-figure.ts";
import { particleCount, type FightScene } from "../scene.ts";
import type { BeastFigure } from "./beast-figure.ts";

/** In px. */
const PLUMB_GAP = 16;
const WIDEST_AILMENT = 1.8;

/** A flyer's shadow, ringed, with a plumb line up to its body. */
export function drawAltitude({ batch, palette, frame }: FightScene, { view: { x, y, z } }: BeastFigure): void {
  const { glow } = palette.era[frame.view.phase];
  batch.draw(SHAPES.disc, x, y, 0, 0.85, 0.38, INK_TINT, 0.7);
  batch.draw(SHAPES.ring, x, y, 0, 0.85, 0.38, glow, 0.7);
  for (let up = 2; up < z - PLUMB_GAP; up += PLUMB_GAP)
    batch.draw(SHAPES.strip, x, y - up, -TURN / 4, 1, 0.35, glow, 0.6 - (0.35 * up) / z);
}

export function drawAilments(scene: FightScene, { view: enemy, look, kind }: BeastFigure): void {
  const { view, rules } = scene.frame;
  const size = Math.min(WIDEST_AILMENT, rules.enemies[kind].radius / 22);
  const mark = view.tick < enemy.frozenTick ? CHASER_MARKS.ice : view.tick < enemy.chillTick && CHASER_MARKS.frost;
  if (mark) scene.batch.draw(mark, look.x, look.y, 0, size, size, NO_TINT, 1);
  if (view.tick < enemy.burnTick) drawBurning(scene, enemy.id, look.x, look.y, size);
}

/** A shot gathers in its own shape and colour before it leaves, and a Beam as a red glare. A Ring is drawn in to the feet that it spreads from. */
export function drawGathering(scene: FightScene, { view: enemy, look, stance, kind }: BeastFigure): void {
  const { batch, palette, frame } = scene;
  const { act } = enemy;
  const share = progress(frame.view.tick, enemy.actTick, enemy.actEndTick);
  if (act === "ring") {
    const size = (frame.rules.enemies[kind].radius * mix(3.4, 1.4, slowDown(share))) / UNIT;
    batch.draw(SHAPES.ring, enemy.x, enemy.y, 0, size, size * 0.45, palette.danger, share);
  }
  if (act !== "rain" && act !== "volley" && act !== "seeker" && act !== "beam") return;
  const tint = { rain: RAIN_TINT, volley: VOLLEY_TINT, seeker: palette.danger, beam: palette.danger }[act];
  const [x, y] = [look.x + stance.focusX * look.scale * look.facing, look.y + stance.focusY * look.scale];
  const size = slowDown(share) * (kind === "warden" ? 2 : 1);
  const angle = act === "volley" ? Math.atan2(enemy.faceY, enemy.faceX) : share * 3;
  batch.draw(SHAPES.glow, x, y, 0, size * 1.5, size * 1.5, tint, 0.9);
  for (let mote = particleCount(7, scene); mote > 0; mote--) {
    const turn = mote * 2.4;
    const away = size * 52 * (1 - fraction(share * 1.5 + mote / 7));
    batch.draw(
      SHAPES.spark,
      x + Math.cos(turn) * away,
      y + Math.sin(turn) * away,
      turn + TURN / 2,
      size * 0.7,
      size * 0.7,
      tint,
      1,
    );
  }
  if (act === "beam") batch.draw(SHAPES.glint, x, y, 0, size * 1.8 * share, size * share, NO_TINT, 1);
  else batch.draw(ATTACK_SIGNS[act], x, y, angle, size, size, signTint(palette, act), 1);
}
