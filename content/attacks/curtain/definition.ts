import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, shotRadius, shotRange, shotSpeed, windUp } from "../wave-rules.ts";

/** A straight wall of slow shots, too close to pass between, for a hero to find the one gap in. */
export default defineAttack({
  id: "curtain",
  order: 13,
  type: "shot",
  rules: {
    damage: damage(0.9),
    speed: shotSpeed(130),
    radius: shotRadius(15),
    range: shotRange(760),
    pitch: rule(44, "px", "From one shot to the next", { min: 10, max: 200 }),
    windUpBeats: windUp(2),
  },
});
