import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, halfWidth, windUp } from "../wave-rules.ts";

/** A line that is welded through a hero: across the hall, and then along it. */
export default defineAttack({
  id: "seam",
  order: 54,
  type: "melee",
  rules: {
    damage: damage(1),
    length: rule(640, "px", "Length of its line", { min: 40, max: 3000 }),
    halfWidth: halfWidth(42),
    windUpBeats: windUp(2),
  },
});
