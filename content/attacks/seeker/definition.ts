import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, shotRadius, shotSpeed } from "../wave-rules.ts";

/** A homing shot at each target, for a hero to outrun, dash through or lead into cover. */
export default defineAttack({
  id: "seeker",
  order: 3,
  type: "homing",
  rules: {
    damage: damage(1.1),
    speed: shotSpeed(265),
    radius: shotRadius(16),
    turnRate: rule(0.5, "rate", "Whole turns that it can make in a second", { max: 5 }),
    beats: rule(8, "beats", "How long it hunts", { min: 1, max: 32 }),
  },
});
