import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "slipstream",
  order: 8,
  group: "attributeLinks",
  rules: {
    ...link("speed", "fireRate", 30),
    shots: rule(0.48, "rate", "Shots per burst added while moving, for each 100 px/s of speed", { max: 10 }),
  },
});
