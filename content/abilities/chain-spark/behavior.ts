import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onHit(ability, enemy, { isFirst, timing }) {
    const { leaps, damage, radius } = ability.rules;
    if (!isFirst) return;
    const chain = [enemy];
    for (let from = ability.positionOf(enemy); chain.length <= leaps;) {
      const next = ability.nearest(from, radius, chain);
      if (!next) return;
      const to = ability.positionOf(next);
      ability.show(from, 0, to);
      ability.damage(next, damage * timing.power);
      chain.push(next);
      from = to;
    }
  },
});
