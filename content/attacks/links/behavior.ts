import { headingOf } from "../../../server/sim/enemies/actions.ts";
import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { spreadOf } from "../../../shared/content/attack.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { turned } from "../../../shared/space/angles.ts";
import { isInside } from "../../../shared/space/terrain.ts";
import { markDisc } from "../wave-behavior.ts";
import definition from "./definition.ts";

/** From the middle of one link to the next, in radii. Under 2, they overlap and leave no gap to stand in. */
const PITCH = 1.6;

/** Its memory is the way that the chain was laid, which each pair of waves shares. */
export default {
  windUp(wave) {
    const { run, enemy, pattern, index } = wave;
    const { radius, links } = definition.rulesIn(run.rules);
    const { first, step } = spreadOf(pattern);
    const laid = (wave.memory = index % 2 === 0 || !wave.memory ? headingOf(enemy) : wave.memory);
    for (let chain = 0; chain < (pattern.count ?? 1); chain++) {
      const { x, y } = turned(laid.x, laid.y, first + step * chain);
      for (let link = index % 2; link < links; link += 2) {
        const distance = radius * (1 + PITCH * link);
        const place = { x: enemy.x + x * distance, y: enemy.y + y * distance };
        if (link === 0 || isInside(place, run.world.terrain)) markDisc(wave, place, radius);
      }
    }
  },
} satisfies AttackBehavior<Point>;
