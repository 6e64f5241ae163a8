import { defineAbility } from "../../../shared/content/ability.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "doubleDash",
  order: 31,
  group: "speed",
  rules: sold(40),
  modify(modifiers) {
    modifiers.hasSecondDash = true;
  },
});
