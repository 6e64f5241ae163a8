import { defineAttack } from "../../../shared/content/attack.ts";
import { damage, halfWidth, windUp } from "../wave-rules.ts";

/** Lines across the room that are marked long before they strike, for a hero to stand between. */
export default defineAttack({
  id: "beam",
  order: 6,
  type: "melee",
  rules: { damage: damage(1.4), halfWidth: halfWidth(85), windUpBeats: windUp(3) },
});
