import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "blur",
  order: 13,
  group: "attributeLinks",
  rules: {
    ...link("speed", "maxHp", 28),
    shield: rule(2.5, "rate", "Shield for each 100 px run"),
    most: rule(0.25, "share", "The largest shield, of max HP"),
  },
});
