import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { LONG_AGO } from "../../../shared/time/ticks.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  memory: { untilTick: LONG_AGO },
  onAct(ability, act) {
    if (act !== "reload") return;
    ability.memory.untilTick = ability.tickAfter(ability.rules.beats);
    ability.show();
  },
  adjust({ hero, rules, memory }, total) {
    if (hero.tick < memory.untilTick) total.speed += rules.speed;
  },
});
