import type { MeleeHitboxView } from "../../../../shared/protocol/attacks.ts";
import { REACH_BEHIND } from "../../../../shared/space/hitbox.ts";
import { connectDelay } from "../../../../shared/time/grading.ts";
import { NEVER } from "../../../../shared/time/ticks.ts";
import { LARGE, SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { mix, progress, TURN } from "../easing.ts";
import { flashAlpha, type RenderScene } from "../scene.ts";
import { canJump, dangerTint, drawJumpHint, drawLine, edgeTint, FADE_TICKS, jumpHeightIn } from "./warning-style.ts";

/** In px. A lane has no depth, so a mark on its ground is given some. */
const LANE_DEPTH = 16;
const THORN_GAP = 19;
const HINT_GAP = 70;
/** A hitbox that is taller than this many jumps is drawn no taller. */
const ABOVE_A_JUMP = 1.35;

/** One straight stretch of the ground that a hitbox covers. A box has one, and a ring seen from the side has two. */
const run = { x: 0, y: 0, dirX: 0, dirY: 0, angle: 0, length: 0, filled: 0, height: 0, isLow: false, alpha: 0 };
type Run = Readonly<typeof run>;
type RunPainter = (scene: RenderScene, hitbox: MeleeHitboxView, run: Run) => void;

export const fillOf = (hitbox: MeleeHitboxView, tick: number): number =>
  progress(tick, hitbox.startTick, hitbox.landTick);
export const isLive = (hitbox: MeleeHitboxView, tick: number): boolean =>
  tick >= hitbox.landTick && hitbox.cancelTick === NEVER;

export function opacityOf(hitbox: MeleeHitboxView, { frame }: RenderScene): number {
  const { tick, outcome } = frame.view;
  if (outcome || tick < hitbox.startTick) return 0;
  const endTick = Math.min(hitbox.cancelTick, hitbox.landTick + connectDelay(frame.rules));
  return 1 - progress(tick, endTick, endTick + FADE_TICKS);
}

function paintRuns(scene: RenderScene, hitbox: MeleeHitboxView, paint: RunPainter): void {
  const { view } = scene.frame;
  const behind = hitbox.shape === "box" ? REACH_BEHIND : 0;
  run.alpha = opacityOf(hitbox, scene);
  run.length = hitbox.reach + behind;
  run.filled = run.length * fillOf(hitbox, view.tick);
  run.isLow = canJump(hitbox.height, scene.frame);
  run.height = Math.min(hitbox.height, jumpHeightIn(scene.frame) * ABOVE_A_JUMP);
  for (let side = 1; run.alpha > 0 && side >= (hitbox.shape === "box" ? 1 : -1); side -= 2) {
    run.dirX = hitbox.dirX * side;
    run.dirY = hitbox.dirY * side;
    run.x = hitbox.x - run.dirX * behind;
    run.y = hitbox.y - run.dirY * behind;
    run.angle = Math.atan2(run.dirY, run.dirX);
    paint(scene, hitbox, run);
  }
}

/** Dark goes under bright, so that the fill shows against a red sunset as well as against the night. */
const paintField: RunPainter = (scene, hitbox, { x, y, dirX, angle, length, filled, height, isLow, alpha }) => {
  const { batch } = scene;
  const { tick } = scene.frame.view;
  const tint = dangerTint(hitbox.strength, scene);
  const weight = (hitbox.strength === "weak" ? 0.55 : 1) * alpha;
  const depth = LANE_DEPTH / UNIT;
  if (isLow) {
    batch.draw(SHAPES.bar, x, y - height / 2, angle, length / UNIT, height / UNIT, INK_TINT, 0.55 * alpha);
    batch.draw(SHAPES.bar, x, y - height / 2, angle, filled / UNIT, height / UNIT, tint, 0.6 * weight);
  } else {
    batch.draw(SHAPES.wall, x, y, 0, (dirX * length) / UNIT, height / UNIT, INK_TINT, 0.6 * weight);
    batch.draw(SHAPES.curtain, x, y, 0, (dirX * filled) / UNIT, height / UNIT, tint, 0.9 * weight);
  }
  batch.draw(SHAPES.bar, x, y, angle, length / UNIT, depth, INK_TINT, 0.85 * alpha);
  batch.draw(SHAPES.bar, x, y, angle, filled / UNIT, depth, tint, weight);
  if (isLive(hitbox, tick))
    batch.draw(SHAPES.bar, x, y, angle, length / UNIT, depth, NO_TINT, flashAlpha(0.7 * alpha, scene));
};

const paintEdges: RunPainter = (scene, hitbox, { x, y, dirX, dirY, angle, length, filled, height, isLow, alpha }) => {
  const { batch } = scene;
  const edge = edgeTint(hitbox.strength, scene);
  const endX = x + dirX * length;
  const endY = y + dirY * length;
  const foot = LANE_DEPTH / 2;
  const isWeak = hitbox.strength === "weak";
  batch.draw(SHAPES.curtain, x + dirX * filled - 1.5, y + dirY * filled, 0, 3 / UNIT, height / UNIT, NO_TINT, alpha);
  drawLine(batch, x, y + foot, angle, length, isWeak, edge, alpha);
  if (isLow || isWeak) drawLine(batch, endX, endY + foot, -TURN / 4, height + foot, isWeak, edge, alpha);
  else batch.draw(SHAPES.stake, endX, endY + foot - 3, 0, 1, (height + foot) / LARGE, edge, alpha);
  if (isLow) {
    drawLine(batch, x, y - height, angle, length, isWeak, edge, alpha);
    for (let along = length - 30; along > HINT_GAP; along -= HINT_GAP) {
      drawJumpHint(scene, x + dirX * along, y + dirY * along - height, alpha);
    }
  }
  if (isWeak) return;
  // Thorns mark an attack that interrupts. They rise as the fill passes, and leap when it lands.
  const thorns = Math.floor(length / THORN_GAP);
  for (let thorn = 0; thorn < thorns; thorn++) {
    const along = ((thorn + 0.5) / thorns) * length;
    const risen = progress(filled - along, 0, 16);
    const size = (isLive(hitbox, scene.frame.view.tick) ? 1.9 : mix(0.5, 1.1, risen)) * alpha;
    const tint = risen > 0 ? edge : scene.palette.danger;
    batch.draw(SHAPES.thorn, x + dirX * along, y + dirY * along - foot + 2, -TURN / 4, size, 1, tint, alpha);
  }
};

/** Goes under the figures. On the ground it covers exactly the places where a hero's centre would be hit. */
export function drawSideHitboxFill(scene: RenderScene, hitbox: MeleeHitboxView): void {
  paintRuns(scene, hitbox, paintField);
}

/** Goes over the enemies, so that not even a boss's body hides where its attack ends, or when it lands. */
export function drawSideHitboxEdges(scene: RenderScene, hitbox: MeleeHitboxView): void {
  paintRuns(scene, hitbox, paintEdges);
}
