import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { radius, sold } from "../ability-rules.ts";

export default defineAbility({
  id: "ricochet",
  order: 17,
  group: "attack",
  rules: { ...sold(28), share: rule(0.55, "×", "Damage of the rebound, of the burst's"), radius: radius(320) },
});
