import { defineAttack } from "../../../shared/content/attack.ts";

import { damage, halfWidth, windUp } from "../wave-rules.ts";

/** A line that turns about its maker by a step on each wave, as a clock's hand does, for a hero to cross behind. */
export default defineAttack({
  id: "sweep",
  order: 12,
  type: "melee",
  ignoresCover: true,
  rules: { damage: damage(1), halfWidth: halfWidth(46), windUpBeats: windUp(2) },
});
