import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "heavyKeel",
  order: 7,
  group: "attributeLinks",
  rules: { ...link("maxHp", "damage", 30), damage: rule(0.15, "×", "Damage added for each 100 max HP") },
});
