import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onBeat: (ability) => ability.setCounter(Number(ability.hero.tick >= (ability.hero.cooldowns?.barrier ?? 0))),
  onTrigger(ability) {
    ability.setCounter(0);
    ability.show();
  },
});
