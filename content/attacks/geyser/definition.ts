import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { windUp } from "../wave-rules.ts";

/** The eruption of a grate. */
export default defineAttack({
  id: "geyser",
  order: 15,
  type: "melee",
  isHazard: true,
  rules: {
    damage: rule(45, "attack", "Damage to a hero on the grate"),
    height: rule(40, "px", "Its height: it can be jumped"),
    windUpBeats: windUp(2),
  },
});
