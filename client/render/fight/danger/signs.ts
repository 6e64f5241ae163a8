import type { Strength } from "../../../../shared/protocol/names.ts";
import type { Rules } from "../../../../shared/rules/rules.ts";
import { mixColours } from "../../palette.ts";
import { MARKS } from "../art/marks.ts";
import { NO_TINT } from "../brush.ts";
import { pulse, TURN } from "../easing.ts";
import type { Scene } from "../scene.ts";

/** Whether a hero's feet can get above something this high. */
export const canJump = (top: number, rules: Rules): boolean => top < rules.hero.jump.height;

/** All danger is one hue. What a weak enemy started is paler, and is also drawn hollow. */
export const dangerTint = (strength: Strength, { palette }: Scene): number =>
  strength === "weak" ? mixColours(palette.danger, NO_TINT, 0.55) : palette.danger;

/** Two chevrons over something that can be jumped, whose top is at `y`. */
export function drawJumpHint({ brush, beat }: Scene, x: number, y: number, alpha: number): void {
  const lift = 10 + 4 * pulse(beat);
  brush.stamp(MARKS.chevron, x, y - lift, -TURN / 4, 0.9, 0.9, NO_TINT, alpha * 0.7);
  brush.stamp(MARKS.chevron, x, y - lift - 8, -TURN / 4, 0.9, 0.9, NO_TINT, alpha);
}
