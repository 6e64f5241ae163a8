import { defineAbility } from "../../../shared/content/ability.ts";
import { damageShare, radius, sold } from "../ability-rules.ts";

export default defineAbility({
  id: "lastRound",
  order: 22,
  group: "attack",
  rules: { ...sold(26), damage: damageShare(1.5), radius: radius(170) },
});
