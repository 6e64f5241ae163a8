import { TICKS_PER_BEAT } from "../../../../shared/time/ticks.ts";
import { isElite, type ExpeditionKind } from "../../../../shared/protocol/names.ts";
import type { WarningView } from "../../../../shared/protocol/view.ts";
import { LARGE, SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { drawSpawnPool } from "../attacks/top-hitboxes.ts";
import { fraction, mix, noise, progress, pulse, TURN } from "../easing.ts";
import { drawCircle, drawStroke } from "../lines.ts";
import { flashAlpha, particleCount, type FightScene } from "../scene.ts";
import { Rig } from "../rig/rig.ts";
import { DESIGNS } from "./designs.ts";
import { stanceOf } from "./stance.ts";

/** In px. */
const SEAL_RADIUS = 140;
const PILLAR_HEIGHT = 620;
const BOLT_JOINTS = 7;

const rig = new Rig();

/** Lightning strikes the seal on each beat, a wave closes on it from across the room, and a lamp on it is lit. */
function drawOmen(
  scene: FightScene,
  { born, startTick, spawnTick }: WarningView,
  x: number,
  y: number,
  fill: number,
): void {
  const { batch, beat, frame, palette } = scene;
  const { accent, glow } = palette.era[born ?? frame.view.phase];
  const beats = Math.round((spawnTick - startTick) / TICKS_PER_BEAT);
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
  batch.draw(
    SHAPES.ray,
    x,
    y,
    -TURN / 4,
    PILLAR_HEIGHT / LARGE,
    width / 16,
    glow,
    0.5 + flashAlpha(0.4 * pulse(beat), scene),
  );
  for (let mote = particleCount(16, scene); mote > 0; mote--) {
    const age = fraction(beat / 2 + noise(mote, 0));
    batch.draw(SHAPES.spark, x + (noise(mote, 1) - 0.5) * 240, y - age * 380, -TURN / 4, 1.6, 1, glow, 1 - age);
  }
  const aside = (joint: number): number => x + (noise(Math.floor(beat), joint) - 0.5) * 34 * Math.min(joint, 3);
  for (let joint = 0; joint < BOLT_JOINTS; joint++) {
    const step = PILLAR_HEIGHT / BOLT_JOINTS;
    drawStroke(
      batch,
      aside(joint),
      y - joint * step,
      aside(joint + 1),
      y - (joint + 1) * step,
      6,
      NO_TINT,
      flashAlpha(1.6 * pulse(beat), scene),
    );
  }
}

/** The shadow of what is coming gathers over its pool. */
export function drawArrival(scene: FightScene, kind: ExpeditionKind, warning: WarningView, x: number, y: number): void {
  const { beat, palette, frame } = scene;
  const { tick, phase, heroes } = frame.view;
  const design = DESIGNS[kind];
  const fill = progress(tick, warning.startTick, warning.spawnTick);
  const z = kind === "flyer" ? frame.rules.enemies.flyer.altitude * fill : 0;
  drawSpawnPool(scene, warning, x, y);
  if (isElite(kind)) drawOmen(scene, warning, x, y, fill);
  rig.begin(x, y - z, (fill * frame.rules.enemies[kind].height) / design.height, x < (heroes[0]?.x ?? x) ? 1 : -1);
  design.assemble(rig, stanceOf(design.rest), {
    isWeak: false,
    isDormant: true,
    tilt: 0,
    stage: 1,
    beat,
    phase,
    palette,
  });
  rig.drawSilhouette(scene.batch, -2, -2, palette.era[warning.born ?? phase].accent, 1);
  rig.drawSilhouette(scene.batch, 0, 0, INK_TINT, 1);
}
