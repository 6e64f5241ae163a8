import { headingOf } from "../../../server/sim/enemies/actions.ts";
import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { spreadOf } from "../../../shared/content/attack.ts";
import { turned } from "../../../shared/space/angles.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { isLane, raycast } from "../../../shared/space/terrain.ts";
import { connectDelay } from "../../../shared/time/grading.ts";
import { msToTicks, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import { fireWave } from "../wave-behavior.ts";
import comet from "./definition.ts";

/** It turns so far short of cover, so that the way back starts in the open. In px. */
const SHORT_OF_COVER = 4;

export default {
  release(wave) {
    const { run, enemy } = wave;
    const { terrain, tick } = run.world;
    const { speed, radius, overshoot, hangMs } = comet.rulesIn(run.rules);
    const aim = wave.faceTarget(0);
    if (!aim) return;
    const pattern = isLane(terrain) ? { ...wave.pattern, count: 1 } : wave.pattern;
    const { first, step } = spreadOf(pattern);
    const lingerTicks = msToTicks(hangMs);
    const aimed = headingOf(enemy);
    for (let line = 0; line < (pattern.count ?? 1); line++) {
      const out = turned(aimed.x, aimed.y, first + step * line);
      const free = raycast(enemy, out, distanceBetween(enemy, aim) + overshoot, terrain);
      const range = Math.max(1, Math.round(free) - SHORT_OF_COVER);
      const turn = { x: enemy.x + out.x * range, y: enemy.y + out.y * range };
      const launchTick = tick + connectDelay(run.rules) + Math.floor((range * TICKS_PER_SECOND) / speed) + lingerTicks;
      fireWave(wave, out, { speed, radius, range, lingerTicks });
      fireWave(wave, { x: -out.x, y: -out.y }, { speed, radius, range, launchTick, ...turn });
    }
  },
} satisfies AttackBehavior;
