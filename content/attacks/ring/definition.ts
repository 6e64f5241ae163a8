import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, shotSpeed } from "../wave-rules.ts";

/** A low ring that spreads over the whole floor, for a hero to jump. */
export default defineAttack({
  id: "ring",
  order: 5,
  type: "shot",
  ignoresCover: true,
  rules: {
    damage: damage(1),
    speed: shotSpeed(280),
    halfWidth: rule(8, "px", "Half its thickness", { max: 100 }),
    height: rule(20, "px", "Its height: it can be jumped"),
  },
});
