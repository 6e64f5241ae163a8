import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "secondPulse",
  order: 14,
  group: "attributeLinks",
  rules: {
    ...link("regeneration", "fireRate", 20),
    shots: rule(0.5, "rate", "Shots per burst added at full health, for each HP per second", { max: 10 }),
    fullAbove: rule(0.8, "share", "Health that counts as full"),
  },
});
