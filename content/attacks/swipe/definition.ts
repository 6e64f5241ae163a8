import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, halfWidth, windUp } from "../wave-rules.ts";

/** A short, slow blow at a hero who has come close. */
export default defineAttack({
  id: "swipe",
  order: 7,
  type: "melee",
  rules: {
    damage: damage(1.2),
    reach: rule(170, "px", "How far forward it reaches"),
    halfWidth: halfWidth(100),
    windUpBeats: windUp(2),
  },
  range: ({ reach }) => reach,
});
