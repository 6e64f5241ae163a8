import type { MeleeHitboxView } from "../../../../shared/protocol/attacks.ts";
import { connectDelay } from "../../../../shared/time/grading.ts";
import { LARGE, SHAPES } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { mix, slowDown } from "../easing.ts";
import { hasDecorations, type RenderScene } from "../scene.ts";
import type { AttackLook } from "./attack-look.ts";
import { dangerTint, FADE_TICKS } from "./warning-style.ts";

/** In px. */
const THRUST_HEIGHT = 70;

/**
 * Draws a melee attack in the side view, from the beat on which it lands. A blade's trail is solid if it is strong, and
 * only an edge if it is weak. With no trail, a ring is a dome and a box is a thrust.
 */
export function drawHitboxTrail(scene: RenderScene, hitbox: MeleeHitboxView, look: AttackLook): void {
  const { batch, frame } = scene;
  const { x, y, reach, dirX, dirY } = hitbox;
  const age = (frame.view.tick - hitbox.landTick + 1) / (connectDelay(frame.rules) + FADE_TICKS);
  if (age < 0 || age >= 1 || hitbox.cancelTick < hitbox.landTick || frame.view.outcome) return;
  const tint = dangerTint(hitbox.strength, scene);
  const { trail } = look;
  if (look.drawSideStrike) look.drawSideStrike(scene, hitbox, age);
  else if (trail) {
    const isWeak = hitbox.strength === "weak";
    const across = (dirX < 0 ? -reach : reach) / LARGE;
    const up = trail.rise / LARGE;
    if (!isWeak && hasDecorations(scene)) batch.draw(SHAPES.ribbon, x, y - trail.centre, 0, across, up, tint, 1 - age);
    batch.draw(SHAPES.ribbonEdge, x, y - trail.centre, 0, across, up, isWeak ? tint : NO_TINT, 1 - age * age);
  } else if (hitbox.shape === "ring") {
    const size = (reach * mix(0.5, 1, slowDown(age))) / LARGE;
    batch.draw(SHAPES.dome, x, y, 0, size, hitbox.height / LARGE, NO_TINT, 1 - age);
    batch.draw(SHAPES.shock, x, y, 0, size, 0.2, tint, 1 - age);
  } else {
    const tipY = y + dirY * reach - THRUST_HEIGHT;
    const angle = Math.atan2(dirY, dirX);
    batch.draw(SHAPES.lance, x + dirX * reach, tipY, angle, reach / LARGE, 4 * (1 - age), tint, 0.9);
    batch.draw(SHAPES.lance, x + dirX * reach, tipY, angle, reach / LARGE, 1.6 * (1 - age), NO_TINT, 1);
  }
}
