import { predictHero } from "../../../server/sim/enemies/actions.ts";
import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { headingAt } from "../../../shared/space/angles.ts";
import { markDisc } from "../wave-behavior.ts";
import eclipse from "./definition.ts";

const OUTER_DISCS = 6;

/** The middle of the latest circle, and how many circles have been laid: each goes round the next target. */
interface Memory extends Point {
  readonly circles: number;
}

export default {
  windUp(wave) {
    const { run, enemy, targets, index, memory } = wave;
    const { orbit, outer, inner } = eclipse.rulesIn(run.rules);
    if (index % 2 === 1 && memory) return markDisc(wave, memory, inner);
    const circles = memory?.circles ?? 0;
    const hero = targets[circles % targets.length];
    if (!hero) return;
    const middle = predictHero(run, enemy, hero, 0);
    wave.memory = { ...middle, circles: circles + 1 };
    for (let disc = 0; disc < OUTER_DISCS; disc++) {
      const { x, y } = headingAt(disc / OUTER_DISCS);
      markDisc(wave, { x: middle.x + x * orbit, y: middle.y + y * orbit }, outer);
    }
  },
} satisfies AttackBehavior<Memory>;
