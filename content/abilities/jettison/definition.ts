import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "jettison",
  order: 15,
  group: "attributeLinks",
  rules: {
    ...link("maxHp", "speed", 24),
    speed: rule(30, "px/s", "Speed for each 100 HP missing"),
  },
});
