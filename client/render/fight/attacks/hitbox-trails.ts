import { connectDelay } from "../../../../shared/time/grading.ts";
import type { MeleeMove } from "../../../../shared/protocol/names.ts";
import type { MeleeHitboxView } from "../../../../shared/protocol/view.ts";
import { LARGE, SHAPES } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { mix, slowDown } from "../easing.ts";
import { hasDecorations, type FightScene } from "../scene.ts";
import { dangerTint, FADE_TICKS } from "./warning-style.ts";

/** Each blade's ribbon: the height of its centre, and how far above that it starts (or below), in px. */
const TRAILS: Readonly<Partial<Record<MeleeMove, { centre: number; rise: number }>>> = {
  swing: { centre: 36, rise: 108 },
  combo1: { centre: 74, rise: 220 },
  combo2: { centre: 170, rise: -170 },
};
const THRUST_HEIGHT = 70;

/** A blow as it falls, from the beat on. A weak one is only an edge, and a strong one is solid. */
export function drawHitboxTrail(scene: FightScene, hitbox: MeleeHitboxView): void {
  const { batch, frame } = scene;
  const { x, y, reach, dirX, dirY } = hitbox;
  const age = (frame.view.tick - hitbox.landTick + 1) / (connectDelay(frame.rules) + FADE_TICKS);
  if (age < 0 || age >= 1 || hitbox.cancelTick < hitbox.landTick || frame.view.outcome) return;
  const tint = dangerTint(hitbox.strength, scene);
  const ribbon = TRAILS[hitbox.move];
  if (ribbon) {
    const isWeak = hitbox.strength === "weak";
    const across = (dirX < 0 ? -reach : reach) / LARGE;
    const up = ribbon.rise / LARGE;
    if (!isWeak && hasDecorations(scene)) batch.draw(SHAPES.ribbon, x, y - ribbon.centre, 0, across, up, tint, 1 - age);
    batch.draw(SHAPES.ribbonEdge, x, y - ribbon.centre, 0, across, up, isWeak ? tint : NO_TINT, 1 - age * age);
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
