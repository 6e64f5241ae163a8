import { headingOf } from "../../../server/sim/enemies/actions.ts";
import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { spreadOf } from "../../../shared/content/attack.ts";
import { headingAt, turned } from "../../../shared/space/angles.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import { fireWave } from "../wave-behavior.ts";
import stars from "./definition.ts";

/** Its memory is how far off the target was as the pattern began. The first wave stops there. */
export default {
  release(wave) {
    const { run, enemy, pattern, index } = wave;
    const { world, tempo } = run;
    const { speed, radius, spacing, beats } = stars.rulesIn(run.rules);
    const aim = wave.faceTarget(0);
    if (index === 0 && aim) wave.memory = Math.round(distanceBetween(enemy, aim));
    const range = Math.max(spacing, wave.memory ?? 0) + spacing * index;
    const shots = { speed, radius, range, lingerTicks: tempo.ticksIn(beats, world.tick) };
    const { x, y } = headingOf(enemy);
    // A fan would leave a lane.
    if (isLane(world.terrain)) return fireWave(wave, { x, y }, shots);
    const { first, step } = spreadOf(pattern);
    const { x: turnCos, y: turnSin } = headingAt(step);
    fireWave(wave, turned(x, y, first), { ...shots, count: pattern.count ?? 1, turnCos, turnSin });
  },
} satisfies AttackBehavior<number>;
