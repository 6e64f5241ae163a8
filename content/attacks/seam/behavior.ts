import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import { REACH_BEHIND } from "../../../shared/space/hitbox.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import { markStrip } from "../wave-behavior.ts";
import seam from "./definition.ts";

export default {
  windUp(wave, aim) {
    const { terrain } = wave.run.world;
    const { length, halfWidth } = seam.rulesIn(wave.run.rules);
    // A lane has no depth, so there every seam is seen end on.
    const span = isLane(terrain) ? 2 * halfWidth : length;
    const heading = isLane(terrain) || wave.index % 2 === 1 ? { x: 1, y: 0 } : { x: 0, y: 1 };
    const back = span / 2 - REACH_BEHIND;
    const from = { x: aim.x - heading.x * back, y: aim.y - heading.y * back };
    markStrip(wave, heading, Math.max(0, span - REACH_BEHIND), halfWidth, from);
  },
} satisfies AttackBehavior;
