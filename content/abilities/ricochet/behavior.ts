import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onHit(ability, enemy, { volley, timing, isFirst }) {
    if (!volley || !isFirst) return;
    const from = ability.positionOf(enemy);
    const next = ability.nearest(from, ability.rules.radius, [enemy]);
    const course = next && ability.courseTo(next, { x: from.x, y: from.y, z: from.z + enemy.height / 2 });
    if (!course) return;
    // The rebound starts inside the enemy that it leaves, and must not hit it again.
    ability.fire(volley, timing, ability.rules.share, course).contacts[enemy.id] = 1;
    ability.showSparingly(from);
  },
});
