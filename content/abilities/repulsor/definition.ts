import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damageShare, radius, sold } from "../ability-rules.ts";

export default defineAbility({
  id: "repulsor",
  order: 29,
  group: "survival",
  rules: {
    ...sold(22),
    everyBeats: rule(8, "beats", "Time between pulses", { min: 1 }),
    distance: rule(160, "px", "How far it throws enemies", { max: 600 }),
    damage: damageShare(0.6),
    radius: radius(240),
  },
});
