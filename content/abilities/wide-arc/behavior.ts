import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { strikeReach } from "../../../shared/hero/stats.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onTrigger: (ability) => ability.show(ability.hero, strikeReach(ability.hero)),
});
