import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "interest",
  order: 42,
  group: "economy",
  rules: {
    ...sold(16),
    gold: rule(7, "gold", "Gold paid at the end of each round"),
    share: rule(0.08, "share", "Further gold paid, of the gold held"),
  },
});
