import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "overflow",
  order: 9,
  group: "attributeLinks",
  rules: {
    ...link("regeneration", "damage", 20),
    damage: rule(0.18, "×", "Damage added to the next burst by each HP regenerated past full"),
    most: rule(3, "×", "The most that one burst gains"),
  },
});
