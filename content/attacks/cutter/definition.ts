import { defineAttack } from "../../../shared/content/attack.ts";
import { hazardRules } from "../hazard-rules.ts";

/** A cutting beam between two posts, too high to jump. */
export default defineAttack({
  id: "cutter",
  order: 52,
  type: "melee",
  isHazard: true,
  rules: hazardRules({ damage: 52, height: 1000, windUpBeats: 2, knockback: 0 }),
});
