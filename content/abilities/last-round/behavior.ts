import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { isOverheated } from "../../../shared/hero/status.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  memory: { volleyId: 0 },
  onFire({ hero, memory }, volley) {
    if (isOverheated(hero)) memory.volleyId = volley.id;
  },
  onHit(ability, enemy, { volley, isFirst, timing }) {
    const { radius, damage } = ability.rules;
    if (isFirst && volley?.id === ability.memory.volleyId)
      ability.blast(ability.positionOf(enemy), radius, damage * timing.power);
  },
});
