import { headingOf } from "../../../server/sim/enemies/actions.ts";
import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { isInside, isLane } from "../../../shared/space/terrain.ts";
import { fireWave } from "../wave-behavior.ts";
import curtain from "./definition.ts";

/** The middle of each wall's gap in turn, in shots from the line to its target. It is never on that line. */
const GAPS = [3, -2, 2, -3];
/** So many shots are left out to each side of a gap's middle. */
const HALF_GAP = 1;

/** Its memory is how many walls it has made. */
export default {
  release(wave) {
    const { run, enemy, pattern, memory: walls = 0 } = wave;
    const { terrain } = run.world;
    const { speed, radius, range, pitch } = curtain.rulesIn(run.rules);
    const aim = wave.faceTarget(0);
    if (!aim) return;
    wave.memory = walls + 1;
    const heading = headingOf(enemy);
    const [acrossX, acrossY] = [-heading.y * pitch, heading.x * pitch];
    const usual = GAPS[walls % GAPS.length] ?? 0;
    // A gap that lay beyond the room's edge could not be reached.
    const gap = isInside({ x: aim.x + acrossX * usual, y: aim.y + acrossY * usual }, terrain) ? usual : -usual;
    const half = isLane(terrain) ? 0 : Math.floor((pattern.count ?? 1) / 2);
    for (let place = -half; place <= half; place++) {
      const from = { x: Math.round(enemy.x + acrossX * place), y: Math.round(enemy.y + acrossY * place) };
      if (Math.abs(place - gap) > HALF_GAP) fireWave(wave, heading, { speed, radius, range, ...from });
    }
  },
} satisfies AttackBehavior<number>;
