import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";

/** A shield-bearer keeps to the bar: it bashes on the last beat but one, and that leaves it open on the last. */
export default defineEnemy({
  id: "bearer",
  order: 20,
  rank: "minion",
  born: "past",
  rules: {
    hp: rule(420, "HP", "Health, for one hero"),
    attack: rule(26, "attack", "Base attack"),
    speed: rule(130, "px/s", "Walking speed"),
    radius: rule(30, "px", "Half the body's width, against shots", { min: 1 }),
    height: rule(112, "px", "The body's height", { min: 1 }),
    knockback: rule(30, "px", "How far a strong blow throws a hero"),
    alertRange: rule(380, "px", "A hero this near starts the chase"),
    stopDistance: rule(100, "px", "The chase stops this far from its target"),
    reach: rule(160, "px", "How far forward its bash reaches"),
  },
  moves: { bash: { type: "melee", damage: ({ attack }) => attack } },
  guard: () => [-1],
});
