import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "triageRounds",
  order: 10,
  group: "attributeLinks",
  rules: {
    ...link("fireRate", "regeneration", 28),
    hits: rule(4, "count", "Shots that must hit for each heal", { min: 1 }),
    heal: rule(7, "HP", "HP healed"),
  },
});
