import { defineAttack } from "../../../shared/content/attack.ts";
import { hazardRules } from "../hazard-rules.ts";

/** A great bell that is rung full circle. It rests mouth up, and sweeps its floor as it strikes. */
export default defineAttack({
  id: "swingingBell",
  order: 40,
  type: "melee",
  isHazard: true,
  rules: hazardRules({ damage: 34, enemyDamage: 400, height: 200, windUpBeats: 1, knockback: 110 }),
});
