import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damageShare, radius, sold } from "../ability-rules.ts";

export default defineAbility({
  id: "orbitals",
  order: 19,
  group: "attack",
  rules: {
    ...sold(28),
    count: rule(3, "count", "Orbiting blades", { min: 1, max: 8 }),
    distance: rule(115, "px", "How far out they circle"),
    turnBeats: rule(4, "beats", "Time for one turn", { min: 1 }),
    damage: damageShare(0.3),
    radius: radius(52),
  },
});
