import type { WarningView } from "../../../../shared/protocol/view.ts";
import { beatsBetween } from "../../beats.ts";
import { LARGE, SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { fraction, mix, noise, pulse, TURN } from "../easing.ts";
import { BURSTS } from "../effects/bursts.ts";
import { drawCircle, drawStroke } from "../lines.ts";
import { flashAlpha, particleCount, type RenderScene } from "../scene.ts";
import { shatter } from "./death.ts";
import type { DeathEffect, EnemyLookOptions } from "./enemy-look.ts";

/** In px. */
const SEAL_RADIUS = 140;
const PILLAR_HEIGHT = 620;
const BOLT_JOINTS = 7;
/** A dying elite's body cracks this often while it shudders. */
const CRACK_MS = 110;

/** A seal in a pillar of light. On each beat lightning strikes it, a wave closes on it, and one more lamp is lit. */
function drawSeal(
  scene: RenderScene,
  { born, startTick, spawnTick }: WarningView,
  x: number,
  y: number,
  fill: number,
): void {
  const { batch, beat, frame, palette } = scene;
  const { accent, glow } = palette.era[born ?? frame.view.phase];
  const beats = Math.round(beatsBetween(frame, startTick, spawnTick));
  const width = mix(50, 190, fill);
  batch.draw(SHAPES.disc, x, y, 0, SEAL_RADIUS / UNIT, SEAL_RADIUS / UNIT, INK_TINT, 0.6);
  drawCircle(batch, x, y, SEAL_RADIUS, 6, accent, 1);
  drawCircle(batch, x, y, mix(560, SEAL_RADIUS, fraction(beat)), 5, accent, 0.8 * fraction(beat), 0.5);
  for (let lamp = 0; lamp < beats; lamp++) {
    const [from, to] = [(lamp / beats - 0.25) * TURN, ((lamp + 3) / beats - 0.25) * TURN];
    const [lampX, lampY] = [x + Math.cos(from) * SEAL_RADIUS, y + Math.sin(from) * SEAL_RADIUS];
    const isLit = lamp <= fill * beats;
    if (isLit)
      drawStroke(batch, lampX, lampY, x + Math.cos(to) * SEAL_RADIUS, y + Math.sin(to) * SEAL_RADIUS, 3, accent, 0.8);
    batch.draw(SHAPES.glint, lampX, lampY, 0, isLit ? 0.9 : 0.4, isLit ? 0.9 : 0.4, isLit ? NO_TINT : accent, 1);
  }
  batch.draw(SHAPES.curtain, x - width / 2, y, 0, width / UNIT, PILLAR_HEIGHT / UNIT, accent, 0.75);
  const rayAlpha = 0.5 + flashAlpha(0.4 * pulse(beat), scene);
  batch.draw(SHAPES.ray, x, y, -TURN / 4, PILLAR_HEIGHT / LARGE, width / 16, glow, rayAlpha);
  for (let mote = particleCount(16, scene); mote > 0; mote--) {
    const age = fraction(beat / 2 + noise(mote, 0));
    batch.draw(SHAPES.spark, x + (noise(mote, 1) - 0.5) * 240, y - age * 380, -TURN / 4, 1.6, 1, glow, 1 - age);
  }
  const boltX = (joint: number): number => x + (noise(Math.floor(beat), joint) - 0.5) * 34 * Math.min(joint, 3);
  const [step, boltAlpha] = [PILLAR_HEIGHT / BOLT_JOINTS, flashAlpha(1.6 * pulse(beat), scene)];
  for (let joint = 0; joint < BOLT_JOINTS; joint++)
    drawStroke(batch, boltX(joint), y - joint * step, boltX(joint + 1), y - (joint + 1) * step, 6, NO_TINT, boltAlpha);
}

/** The body cracks and throws out rays for `delayMs`, and then bursts in three waves. */
export const crackingDeath = (delayMs: number): DeathEffect =>
  shatter({
    delayMs,
    start({ palette }, effects, { x, chestY, groundY, height, phase }) {
      for (let ms = 0; ms < delayMs; ms += CRACK_MS) {
        const [dx, dy] = [(noise(ms, 1) - 0.5) * height, (noise(ms, 2) - 0.65) * height];
        effects.burst(BURSTS.crack, x + dx, chestY + dy, height / 5, palette.era[phase].accent, 0, ms);
      }
      for (let ms = 0; ms <= delayMs; ms += 4 * CRACK_MS)
        effects.burst(BURSTS.rays, x, chestY, height * 2 + ms / 4, palette.anchor, 0, ms);
      for (let wave = 0; wave < 3; wave++)
        effects.burst(BURSTS.ring, x, chestY, height * (2.6 - wave * 0.6), palette.anchor, 0, delayMs + wave * 120);
      effects.burst(BURSTS.quake, x, groundY, height * 1.4, NO_TINT, 0, delayMs);
    },
  });

/** An elite's arrival and death. Spread it into a look. */
export const ELITE_EFFECTS: EnemyLookOptions = {
  drawArrival: drawSeal,
  death: crackingDeath(450),
  onEvent({ nowMs, palette }, effects, { view, x, groundY, phase }, event) {
    if (event.type !== "spawn") return;
    effects.burst(BURSTS.quake, x, groundY, 260, palette.era[view.born ?? phase].accent);
    effects.shake.add(nowMs, 0, 12);
  },
};
