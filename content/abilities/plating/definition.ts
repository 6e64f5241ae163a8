import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "plating",
  order: 25,
  group: "survival",
  rules: { ...sold(28), share: rule(0.2, "share", "Damage that it stops") },
  guard({ impact }, { share }) {
    impact.damage *= 1 - share;
    return true;
  },
});
