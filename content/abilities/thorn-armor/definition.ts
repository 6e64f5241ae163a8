import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link, radius } from "../ability-rules.ts";

export default defineAbility({
  id: "thornArmor",
  order: 2,
  group: "dimensionLinks",
  rules: {
    ...link("survival", "attack", 30),
    share: rule(3.6, "×", "Damage radiated, of the damage taken"),
    radius: radius(240),
  },
});
