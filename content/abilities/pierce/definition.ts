import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "pierce",
  order: 16,
  group: "attack",
  rules: { ...sold(32), enemies: rule(1, "count", "Further enemies that a shot passes through") },
  modify(modifiers, { enemies }) {
    modifiers.pierces += enemies;
  },
});
