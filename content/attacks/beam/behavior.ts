import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { spreadOf } from "../../../shared/content/attack.ts";
import { turned } from "../../../shared/space/angles.ts";
import { raycast } from "../../../shared/space/terrain.ts";
import { markStrip, spanOf } from "../wave-behavior.ts";
import beam from "./definition.ts";

export default {
  windUp(wave) {
    const { run, enemy, pattern } = wave;
    const { first, step } = spreadOf(pattern);
    for (let line = (pattern.count ?? 1) - 1; line >= 0; line--) {
      const heading = turned(enemy.faceX, enemy.faceY, first + step * line);
      markStrip(
        wave,
        heading,
        raycast(enemy, heading, spanOf(wave), run.world.terrain),
        beam.rulesIn(run.rules).halfWidth,
      );
    }
  },
} satisfies AttackBehavior;
