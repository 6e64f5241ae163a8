import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damageShare, radius, sold } from "../ability-rules.ts";

export default defineAbility({
  id: "frostWake",
  order: 33,
  group: "speed",
  rules: {
    ...sold(20),
    slow: rule(0.25, "share", "Speed that a chilled enemy loses"),
    beats: rule(4, "beats", "How long the chill lasts"),
    damage: damageShare(0.18),
    radius: radius(170),
  },
});
