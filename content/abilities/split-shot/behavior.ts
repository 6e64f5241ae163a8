import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { turned } from "../../../shared/space/angles.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onFire(ability, volley, timing) {
    const { share, turn } = ability.rules;
    const { x, y, z, climb } = volley;
    for (const side of [-1, 1]) {
      const heading = turned(volley.dirX, volley.dirY, side * turn);
      ability.fire(volley, timing, share, { x, y, z, climb, dirX: heading.x, dirY: heading.y });
    }
    ability.showSparingly();
  },
});
