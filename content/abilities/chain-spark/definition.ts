import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damageShare, radius, sold } from "../ability-rules.ts";

export default defineAbility({
  id: "chainSpark",
  order: 20,
  group: "attack",
  rules: {
    ...sold(30),
    leaps: rule(3, "count", "Enemies that the spark leaps to", { max: 20 }),
    damage: damageShare(0.16),
    radius: radius(200),
  },
});
