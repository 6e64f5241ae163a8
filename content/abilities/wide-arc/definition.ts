import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "wideArc",
  order: 24,
  group: "attack",
  rules: {
    ...sold(20),
    reach: rule(1.4, "×", "Reach of a strike, of the usual"),
    damage: rule(0.5, "×", "Damage added to strikes"),
  },
  modify(modifiers, { reach }) {
    modifiers.strikeReach *= reach;
    modifiers.strikesAllRound = true;
  },
  empower: ({ move }, { damage }) => (move === "shoot" || move === "slam" ? undefined : 1 + damage),
});
