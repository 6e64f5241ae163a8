import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "secondWind",
  order: 27,
  group: "survival",
  rules: { ...sold(38), heal: rule(0.3, "share", "HP left instead of falling, of max HP", { min: 0.01 }) },
});
