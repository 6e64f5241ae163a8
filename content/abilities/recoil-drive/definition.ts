import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "recoilDrive",
  order: 11,
  group: "attributeLinks",
  rules: {
    ...link("damage", "speed", 22),
    thrust: rule(16, "px", "How far a burst drives a running hero on, times its damage factor"),
    most: rule(70, "px", "The longest thrust"),
  },
  modify(modifiers, { thrust, most }) {
    modifiers.recoil += thrust;
    modifiers.mostRecoil += most;
  },
});
