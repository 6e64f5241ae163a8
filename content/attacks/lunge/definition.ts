import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, halfWidth, windUp } from "../wave-rules.ts";

/** An enemy lunges only at a hero within this share of the Lunge's reach. */
const POUNCE_RANGE = 0.7;

/** A rush down a strip that is too wide to step out of, for a hero to dash through. */
export default defineAttack({
  id: "lunge",
  order: 4,
  type: "melee",
  hasTell: true,
  isDashedThrough: true,
  rules: {
    damage: damage(1.3),
    reach: rule(620, "px", "The furthest that it rushes", { min: 200, max: 3000 }),
    halfWidth: halfWidth(120),
    windUpBeats: windUp(1),
  },
  range: ({ reach }) => reach * POUNCE_RANGE,
});
