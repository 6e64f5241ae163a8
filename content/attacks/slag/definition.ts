import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, windUp } from "../wave-rules.ts";

/** A lump that is lobbed over any cover at where a hero is heading. */
export default defineAttack({
  id: "slag",
  order: 53,
  type: "melee",
  ignoresCover: true,
  rules: {
    damage: damage(1),
    radius: rule(84, "px", "Radius of its splash", { min: 1, max: 400 }),
    windUpBeats: windUp(2),
  },
});
