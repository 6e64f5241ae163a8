import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onAct(ability, act) {
    const { dashBeat, priorDashBeat, stats } = ability.hero;
    if (act === "dash" && dashBeat - priorDashBeat < stats.dash.cooldownBeats) ability.show();
  },
});
