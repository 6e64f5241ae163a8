import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "haggler",
  order: 43,
  group: "economy",
  rules: { ...sold(22), discount: rule(0.15, "share", "Taken off every price", { max: 0.9 }) },
  discount: ({ discount }) => discount,
});
