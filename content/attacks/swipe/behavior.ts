import { headingOf } from "../../../server/sim/enemies/actions.ts";
import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { raycast } from "../../../shared/space/terrain.ts";
import { markStrip } from "../wave-behavior.ts";
import swipe from "./definition.ts";

export default {
  windUp(wave) {
    const { run, enemy } = wave;
    const { reach, halfWidth } = swipe.rulesIn(run.rules);
    const heading = headingOf(enemy);
    markStrip(wave, heading, raycast(enemy, heading, reach, run.world.terrain), halfWidth);
  },
} satisfies AttackBehavior;
