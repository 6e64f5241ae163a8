import { defineAttack } from "../../../shared/content/attack.ts";
import { hazardRules } from "../hazard-rules.ts";

/** Molten iron that runs over its channel, low enough to jump. */
export default defineAttack({
  id: "spill",
  order: 51,
  type: "melee",
  isHazard: true,
  rules: hazardRules({ damage: 40, height: 40, windUpBeats: 2, knockback: 0 }),
});
