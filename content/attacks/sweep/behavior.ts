import { headingOf } from "../../../server/sim/enemies/actions.ts";
import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { spreadOf } from "../../../shared/content/attack.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { turned } from "../../../shared/space/angles.ts";
import { markStrip, spanOf } from "../wave-behavior.ts";
import sweep from "./definition.ts";

/** The hand starts so many steps short of its target, who can then see which way it turns. */
const STEPS_SHORT = 2;

/** The way to the target as the pattern began, and the hand's sense, which is 1 and −1 by turns. */
interface Memory extends Point {
  readonly sense: number;
}

export default {
  windUp(wave) {
    const { run, enemy, pattern, index, memory } = wave;
    const aimed = index > 0 && memory ? memory : { ...headingOf(enemy), sense: -(memory?.sense ?? -1) };
    wave.memory = aimed;
    const turns = aimed.sense * (pattern.spin ?? 0) * (index - STEPS_SHORT);
    const { step } = spreadOf(pattern);
    for (let hand = 0; hand < (pattern.count ?? 1); hand++)
      markStrip(wave, turned(aimed.x, aimed.y, turns + step * hand), spanOf(wave), sweep.rulesIn(run.rules).halfWidth);
  },
} satisfies AttackBehavior<Memory>;
