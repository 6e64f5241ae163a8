import type { MeleeHitboxView } from "../../../../shared/protocol/attacks.ts";
import { hitboxCovers, REACH_BEHIND } from "../../../../shared/space/hitbox.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import { LARGE, SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT } from "../batch.ts";
import { TURN } from "../easing.ts";
import { drawCircle } from "../lines.ts";
import { flashAlpha, hasDecorations, type RenderScene } from "../scene.ts";
import { fillOf, isLive, opacityOf } from "./side-hitboxes.ts";
import { canJump, dangerTint, drawJumpHint, edgeTint } from "./warning-style.ts";

/** In px. */
const THORN_GAP = 36;
const DASH = 28;

/** Goes under the figures. It covers exactly the places where a hero's centre would be hit, and is full on the beat. */
export function drawTopHitboxFill(scene: RenderScene, hitbox: MeleeHitboxView): void {
  const { batch, frame } = scene;
  const { x, y, dirX, dirY, reach } = hitbox;
  const alpha = opacityOf(hitbox, scene);
  const fill = fillOf(hitbox, frame.view.tick);
  const tint = dangerTint(hitbox.strength, scene);
  const weight =
    ((hitbox.strength === "weak" ? 0.2 : 0.36) + (isLive(hitbox, frame.view.tick) ? flashAlpha(0.25, scene) : 0)) *
    alpha;
  if (hitbox.shape === "ring") {
    batch.draw(SHAPES.disc, x, y, 0, (reach * fill) / UNIT, (reach * fill) / UNIT, tint, weight);
    return;
  }
  const length = (reach + REACH_BEHIND) / UNIT;
  const [backX, backY, angle] = [x - dirX * REACH_BEHIND, y - dirY * REACH_BEHIND, Math.atan2(dirY, dirX)];
  const width = (hitbox.halfWidth * 2) / UNIT;
  if (hasDecorations(scene)) batch.draw(SHAPES.bar, backX, backY, angle, length, width, tint, 0.1 * alpha);
  batch.draw(SHAPES.bar, backX, backY, angle, length * fill, width, tint, weight);
}

function drawRingEdges(scene: RenderScene, hitbox: MeleeHitboxView, alpha: number): void {
  const { batch, frame } = scene;
  const { x, y, reach, strength } = hitbox;
  drawCircle(batch, x, y, reach, 6, INK_TINT, alpha);
  drawCircle(batch, x, y, reach, 3, edgeTint(strength, scene), alpha, strength === "weak" ? 0.6 : 1);
  drawCircle(batch, x, y, reach * fillOf(hitbox, frame.view.tick), 4, dangerTint(strength, scene), alpha);
  for (let hint = canJump(hitbox.height, frame) ? 6 : 0; hint > 0; hint--) {
    drawJumpHint(scene, x + Math.cos((hint * TURN) / 6) * reach, y + Math.sin((hint * TURN) / 6) * reach, alpha);
  }
}

/**
 * Goes over the figures, since a horde would hide it. A weak attack's outline is dashed, and a strong one's front has
 * thorns.
 */
export function drawTopHitboxEdges(scene: RenderScene, hitbox: MeleeHitboxView): void {
  const { batch, frame } = scene;
  const { dirX, dirY, halfWidth, strength } = hitbox;
  const alpha = opacityOf(hitbox, scene);
  if (alpha === 0) return;
  if (hitbox.shape === "ring") {
    drawRingEdges(scene, hitbox, alpha);
    return;
  }
  const [edge, angle, isWeak] = [edgeTint(strength, scene), Math.atan2(dirY, dirX), strength === "weak"];
  const length = hitbox.reach + REACH_BEHIND;
  const filled = length * fillOf(hitbox, frame.view.tick);
  // (x, y) is the back corner on the attack's left, and `across` runs from there to the back corner on its right.
  const [x, y] = [hitbox.x - dirX * REACH_BEHIND + dirY * halfWidth, hitbox.y - dirY * REACH_BEHIND - dirX * halfWidth];
  const [acrossX, acrossY] = [-dirY * halfWidth * 2, dirX * halfWidth * 2];
  const [frontX, frontY] = [x + dirX * filled, y + dirY * filled];
  // An attack that will miss the player's hero is fainter, so that the dangerous ones stand out.
  const own = frame.view.heroes.find(({ id }) => id === frame.heroId);
  const weight = (own && !hitboxCovers(hitbox, own) ? 0.45 : 1) * alpha;
  const drawEdge = (fromX: number, fromY: number, turned: number, span: number): void => {
    const dashes = isWeak ? Math.ceil(span / DASH) : 1;
    const size = ((isWeak ? 0.6 : 1) * span) / dashes / LARGE;
    for (let dash = 0; dash < dashes; dash++) {
      const along = (dash * span) / dashes;
      batch.draw(
        EFFECT_SHAPES.rule,
        fromX + Math.cos(turned) * along,
        fromY + Math.sin(turned) * along,
        turned,
        size,
        0.6,
        edge,
        weight,
      );
    }
  };
  drawEdge(x, y, angle, length);
  drawEdge(x + acrossX, y + acrossY, angle, length);
  drawEdge(x + dirX * length, y + dirY * length, angle + TURN / 4, halfWidth * 2);
  batch.draw(
    EFFECT_SHAPES.rule,
    frontX,
    frontY,
    angle + TURN / 4,
    (halfWidth * 2) / LARGE,
    0.9,
    dangerTint(strength, scene),
    weight,
  );
  const thorns = isWeak ? 0 : Math.floor((halfWidth * 2) / THORN_GAP);
  for (let thorn = 0.5; thorn < thorns; thorn++) {
    const [thornX, thornY] = [frontX + (acrossX * thorn) / thorns, frontY + (acrossY * thorn) / thorns];
    batch.draw(SHAPES.thorn, thornX - dirX * 12, thornY - dirY * 12, angle, 0.9, 1, scene.palette.danger, weight);
  }
  if (!isLive(hitbox, frame.view.tick)) return;
  for (let claw = 0.3; claw < 0.8; claw += 0.2) {
    const [clawX, clawY] = [x + acrossX * claw + dirX * length * 0.55, y + acrossY * claw + dirY * length * 0.55];
    batch.draw(SHAPES.slash, clawX, clawY, angle, (length * 0.45) / UNIT, (isWeak ? 1 : 2.2) * alpha, edge, alpha);
  }
}
