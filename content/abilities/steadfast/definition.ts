import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "steadfast",
  order: 30,
  group: "survival",
  rules: { ...sold(20), share: rule(0.35, "share", "Damage stopped while standing still") },
  guard({ impact, isMoving }, { share }) {
    if (isMoving) return false;
    impact.damage *= 1 - share;
    impact.interrupts = false;
    return true;
  },
  botHints: ({ share }) => ({ standingDamage: 1 - share }),
});
