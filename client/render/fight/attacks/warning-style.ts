import type { Strength } from "../../../../shared/protocol/names.ts";
import type { Rules } from "../../../../shared/rules/rules.ts";
import { mixColours } from "../../palette.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { INK_TINT, NO_TINT, type SpriteBatch } from "../batch.ts";
import { pulse, TURN } from "../easing.ts";
import type { FightScene } from "../scene.ts";

/** Whether a hero's feet can get above something this high. */
export const canJump = (top: number, rules: Rules): boolean => top < rules.hero.jump.height;

/** All danger is one hue. What a weak enemy started is paler, and is also drawn hollow. */
export const dangerTint = (strength: Strength, { palette }: FightScene): number =>
  strength === "weak" ? mixColours(palette.danger, NO_TINT, 0.55) : palette.danger;

/** Two chevrons over something that can be jumped, whose top is at `y`. */
export function drawJumpHint({ batch, beat }: FightScene, x: number, y: number, alpha: number): void {
  const lift = 10 + 4 * pulse(beat);
  batch.draw(SHAPES.chevron, x, y - lift, -TURN / 4, 0.9, 0.9, NO_TINT, alpha * 0.7);
  batch.draw(SHAPES.chevron, x, y - lift - 8, -TURN / 4, 0.9, 0.9, NO_TINT, alpha);
}

/** A warning's outline is nearly white: it is told by its lightness, which holds against any hue behind it. */
export const edgeTint = (strength: Strength, scene: FightScene): number =>
  mixColours(dangerTint(strength, scene), NO_TINT, strength === "weak" ? 0.3 : 0.78);

/** A warning fades over this many ticks once its blow has connected or been called off. */
export const FADE_TICKS = 6;

/** In px. */
const DASH = 13;

/** An inked line from (x, y). */
export function drawLine(
  batch: SpriteBatch,
  x: number,
  y: number,
  angle: number,
  length: number,
  isDashed: boolean,
  tint: number,
  alpha: number,
): void {
  const step = isDashed ? length / Math.ceil(length / DASH) : length;
  const across = (isDashed ? step * 0.6 : step) / UNIT;
  for (let along = 0; along < length - 1; along += step) {
    const fromX = x + Math.cos(angle) * along;
    const fromY = y + Math.sin(angle) * along;
    batch.draw(SHAPES.bar, fromX, fromY, angle, across, 4.6 / UNIT, INK_TINT, alpha);
    batch.draw(SHAPES.bar, fromX, fromY, angle, across, 2.2 / UNIT, tint, alpha);
  }
}
