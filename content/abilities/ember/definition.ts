import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damageShare, sold } from "../ability-rules.ts";

export default defineAbility({
  id: "ember",
  order: 21,
  group: "attack",
  rules: { ...sold(26), beats: rule(6, "beats", "How long an enemy burns"), damage: damageShare(0.18) },
});
