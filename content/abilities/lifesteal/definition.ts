import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "lifesteal",
  order: 1,
  group: "dimensionLinks",
  rules: {
    ...link("attack", "survival", 30),
    share: rule(0.014, "share", "HP healed, of the HP that enemies actually lose"),
  },
});
