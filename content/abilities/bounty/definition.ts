import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "bounty",
  order: 44,
  group: "economy",
  rules: { ...sold(20), share: rule(0.3, "×", "Further gold for killing a weak enemy") },
});
