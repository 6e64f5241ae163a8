import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, shotRadius, shotRange, shotSpeed } from "../wave-rules.ts";

/** Fast darts in a line at each target, for a hero to sidestep. */
export default defineAttack({
  id: "volley",
  order: 2,
  type: "shot",
  rules: {
    damage: damage(0.9),
    speed: shotSpeed(470),
    radius: shotRadius(11),
    range: shotRange(1100),
    darts: rule(3, "count", "Darts in a wave", { min: 1, max: 30 }),
    gapMs: rule(85, "ms", "Time between them", { max: 250 }),
  },
});
