import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, shotRadius, shotSpeed } from "../wave-rules.ts";

/** One great shot that flies past a hero, hangs, and comes back along the same line. */
export default defineAttack({
  id: "comet",
  order: 10,
  type: "shot",
  rules: {
    damage: damage(1),
    speed: shotSpeed(380),
    radius: shotRadius(20),
    overshoot: rule(170, "px", "How far past its target it turns", { max: 1000 }),
    hangMs: rule(300, "ms", "How long it hangs there", { max: 2000 }),
  },
});
