import { defineAttack } from "../../../shared/content/attack.ts";
import { hazardRules } from "../hazard-rules.ts";

/** A weight that comes down on its whole bed, too high to jump. */
export default defineAttack({
  id: "press",
  order: 50,
  type: "melee",
  isHazard: true,
  rules: hazardRules({ damage: 44, enemyDamage: 320, height: 1000, windUpBeats: 2, knockback: 50 }),
});
