import { face, headingOf, predictHero } from "../../../server/sim/enemies/actions.ts";
import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { msToTicks } from "../../../shared/time/ticks.ts";
import { fireWave } from "../wave-behavior.ts";
import volley from "./definition.ts";

export default {
  release(wave) {
    const { run, enemy, targets } = wave;
    const { speed, range, radius, darts, gapMs } = volley.rulesIn(run.rules);
    for (const hero of targets) {
      face(enemy, predictHero(run, enemy, hero, 0));
      fireWave(wave, headingOf(enemy), { speed, range, radius, count: darts, gapTicks: msToTicks(gapMs) });
    }
  },
} satisfies AttackBehavior;
