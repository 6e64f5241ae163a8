import { headingOf } from "../../../server/sim/enemies/actions.ts";
import { coverRadius, setSegment } from "../../../server/sim/enemies/segment-movement.ts";
import type { AttackBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { blockedBy } from "../../../shared/space/relief.ts";
import { pathMargin, raycast } from "../../../shared/space/terrain.ts";
import { connectDelay } from "../../../shared/time/grading.ts";
import { markStrip } from "../wave-behavior.ts";
import lunge from "./definition.ts";

/** The warning runs this far past its target, and the body stops this far short of the warning's tip, in px. */
const OVERSHOOT = 190;
const BODY_LENGTH = 70;

/** Its memory is where the rush will end. */
export default {
  // Aimed half-way along a hero's run, it catches one who runs on and one who stops.
  lead: 0.5,

  windUp(wave, aim) {
    const { run, enemy } = wave;
    const { terrain } = run.world;
    const rules = lunge.rulesIn(run.rules);
    const heading = headingOf(enemy);
    const reach = raycast(enemy, heading, Math.min(distanceBetween(enemy, aim) + OVERSHOOT, rules.reach), terrain);
    const ground = blockedBy(terrain, "both");
    const rush = raycast(enemy, heading, Math.max(0, reach - BODY_LENGTH), ground, pathMargin(coverRadius(enemy)));
    wave.memory = { x: enemy.x + heading.x * rush, y: enemy.y + heading.y * rush };
    markStrip(wave, heading, reach, rules.halfWidth);
  },

  release(wave) {
    if (wave.memory) setSegment(wave.run, wave.enemy, wave.memory, connectDelay(wave.run.rules) + 1);
    wave.memory = undefined;
  },
} satisfies AttackBehavior<Point>;
