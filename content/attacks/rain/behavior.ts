import { headingOf } from "../../../server/sim/enemies/actions.ts";
import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { spreadOf } from "../../../shared/content/attack.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { headingAt, turned } from "../../../shared/space/angles.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import { fireWave } from "../wave-behavior.ts";
import rain from "./definition.ts";

/** Its memory is the way that the pattern's first wave was aimed. */
export default {
  release(wave) {
    const { run, enemy, pattern, index } = wave;
    if (index === 0 && wave.faceTarget(0)) wave.memory = headingOf(enemy);
    const { x, y } = wave.memory ?? { x: 1, y: 0 };
    // A fan would leave a lane.
    if (isLane(run.world.terrain)) return fireWave(wave, { x, y }, rain.rulesIn(run.rules));
    const { count = 1, spin = 0, gapTicks = 0 } = pattern;
    const { first, step } = spreadOf(pattern);
    const { x: turnCos, y: turnSin } = headingAt(step);
    fireWave(wave, turned(x, y, first + spin * index), {
      count,
      gapTicks,
      turnCos,
      turnSin,
      ...rain.rulesIn(run.rules),
    });
  },
} satisfies AttackBehavior<Point>;
