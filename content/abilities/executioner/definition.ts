import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "executioner",
  order: 23,
  group: "attack",
  rules: { ...sold(26), below: rule(0.3, "share", "A hit kills what it leaves under this share of its health") },
});
