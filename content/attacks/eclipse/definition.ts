import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, windUp } from "../wave-rules.ts";

/** A circle of discs round a hero, and then one in their middle: for a hero to stand still, and then to leave. */
export default defineAttack({
  id: "eclipse",
  order: 11,
  type: "melee",
  ignoresCover: true,
  rules: {
    damage: damage(1.1),
    orbit: rule(150, "px", "How far from the hero the outer discs lie", { min: 40, max: 400 }),
    outer: rule(78, "px", "Radius of an outer disc", { min: 1, max: 400 }),
    inner: rule(110, "px", "Radius of the middle disc", { min: 1, max: 400 }),
    windUpBeats: windUp(2),
  },
});
