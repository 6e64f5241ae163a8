import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, windUp } from "../wave-rules.ts";

/** Chains of discs that are laid out from its maker. Every other link strikes, and then those between. */
export default defineAttack({
  id: "links",
  order: 55,
  type: "melee",
  ignoresCover: true,
  rules: {
    damage: damage(1.3),
    radius: rule(80, "px", "Radius of a link", { min: 40, max: 200 }),
    links: rule(8, "count", "Links in a chain", { min: 2, max: 12 }),
    windUpBeats: windUp(2),
  },
});
