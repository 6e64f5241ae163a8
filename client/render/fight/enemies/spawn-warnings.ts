import type { Point } from "../../../../shared/protocol/space.ts";
import type { WarningView } from "../../../../shared/protocol/view.ts";
import { strengthIn } from "../../../../shared/rules/strength.ts";
import { enemyInfo, type EnemyInfo } from "../../enemy-info.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { fraction, mix, noise, progress, pulse, TURN } from "../easing.ts";
import { drawCircle, isPlane } from "../lines.ts";
import { GHOST_SHRINK } from "../rig/ghost.ts";
import { Rig } from "../rig/rig.ts";
import { particleCount, type RenderScene } from "../scene.ts";

/** A warning's position can jump, and its mark glides after it with this time constant. */
const GLIDE_MS = 60;
/** In px. */
const LEAST_POOL_RADIUS = 46;

const rig = new Rig();

/** Marks where enemies are about to appear. */
export class SpawnWarnings {
  private readonly shown = new Map<number, Point>();

  draw(scene: RenderScene): void {
    const { warnings, outcome, tick } = scene.frame.view;
    if (outcome) return;
    if (warnings.length === 0 && this.shown.size > 0) this.shown.clear();
    for (const warning of warnings) {
      const before = this.shown.get(warning.id) ?? warning;
      const lag = Math.exp(-scene.elapsedMs / GLIDE_MS);
      const at = { x: mix(warning.x, before.x, lag), y: mix(warning.y, before.y, lag) };
      this.shown.set(warning.id, at);
      const fill = progress(tick, warning.startTick, warning.spawnTick);
      (isPlane(scene) ? drawInTopView : drawInSideView)(scene, warning, enemyInfo(scene.frame, warning.kind), at, fill);
    }
  }
}

const facingHero = ({ frame }: RenderScene, x: number): number => (x < (frame.view.heroes[0]?.x ?? x) ? 1 : -1);

/** Fills the rig with the coming enemy, at this share of its size and altitude. */
function assemble(scene: RenderScene, { look, height, altitude }: EnemyInfo, { x, y }: Point, share: number): Rig {
  const { beat, palette, frame } = scene;
  rig.begin(x, y - altitude * share, (share * height) / look.height, facingHero(scene, x));
  look.assembleStill(rig, { strength: "strong", phase: frame.view.phase, isDormant: true, stage: 1, beat, palette });
  return rig;
}

/** The enemy's shadow gathers in a column of light. */
function drawInSideView(
  scene: RenderScene,
  warning: WarningView,
  info: EnemyInfo,
  { x, y }: Point,
  fill: number,
): void {
  const { batch, beat, frame } = scene;
  const { phase } = frame.view;
  const { danger } = scene.palette;
  const { height, look } = info;
  const closing = mix(2.4, 1.2, fill);
  const swell = 1.1 + 0.3 * pulse(beat);
  batch.draw(SHAPES.curtain, x - 38, y, 0, 76 / UNIT, (height * (1.4 + fill)) / UNIT, danger, 0.6 + 0.3 * pulse(beat));
  batch.draw(SHAPES.disc, x, y, 0, 1.2, 0.3, INK_TINT, 0.85);
  batch.draw(SHAPES.disc, x, y, 0, 1.2 * fill, 0.3 * fill, danger, 1);
  batch.draw(SHAPES.footRing, x, y, 0, 1.2, 1.2, NO_TINT, 1);
  batch.draw(SHAPES.footRing, x, y, 0, closing, closing, NO_TINT, fill);
  const ghost = look.ghost?.({ strength: strengthIn({ born: warning.born ?? info.born }, phase), phase });
  const [size, alpha] = [(GHOST_SHRINK * height) / look.height, 0.25 + 0.7 * fill];
  if (ghost) batch.draw(ghost, x, y, 0, size * facingHero(scene, x), size, INK_TINT, alpha);
  else assemble(scene, info, { x, y }, 1).drawSilhouette(batch, 0, 0, INK_TINT, alpha);
  for (let mote = particleCount(8, scene); mote > 0; mote--) {
    const age = fraction(beat + noise(mote, 0));
    const moteX = x + (noise(mote, 1) - 0.5) * 70;
    batch.draw(SHAPES.spark, moteX, y - age * height * 1.3, -TURN / 4, 0.9, 0.6, NO_TINT, 1 - age);
  }
  batch.draw(SHAPES.alert, x, y - height - 24, 0, swell, swell, NO_TINT, 1);
}

/** A pool opens under the symbol of the era that the enemy is born in, and the enemy's shadow grows over it. */
function drawInTopView(scene: RenderScene, warning: WarningView, info: EnemyInfo, { x, y }: Point, fill: number): void {
  const { batch, beat, frame, palette } = scene;
  const era = warning.born ?? frame.view.phase;
  const { accent, glow } = palette.era[era];
  const reach = Math.max(LEAST_POOL_RADIUS, warning.radius);
  const swell = 1.5 + 0.3 * pulse(beat);
  batch.draw(SHAPES.disc, x, y, 0, (reach * fill) / UNIT, (reach * fill) / UNIT, INK_TINT, 0.55);
  drawCircle(batch, x, y, reach, 3, accent, 0.9, era === "past" ? 1 : 0.55);
  drawCircle(batch, x, y, reach * fill, 2, accent, 0.7);
  for (let arrow = 0; arrow < 6; arrow++) {
    const angle = (arrow / 6 + fill / 4) * TURN;
    const away = reach + mix(26, 8, fill);
    const [arrowX, arrowY] = [x + Math.cos(angle) * away, y + Math.sin(angle) * away];
    batch.draw(SHAPES.pointer, arrowX, arrowY, angle + TURN / 2, 1.3, 1.3, palette.danger, 1);
  }
  batch.draw(EFFECT_SHAPES[era], x, y - 3, 0, swell, swell, pulse(beat) > 0.6 ? NO_TINT : glow, 1);
  info.look.drawArrival?.(scene, warning, x, y, fill);
  if (info.look.isCrowd) return;
  assemble(scene, info, { x, y }, fill).drawSilhouette(batch, -2, -2, accent, 1);
  rig.drawSilhouette(batch, 0, 0, INK_TINT, 1);
}
