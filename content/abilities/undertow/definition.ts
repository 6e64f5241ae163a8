import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damageShare, sold } from "../ability-rules.ts";

export default defineAbility({
  id: "undertow",
  order: 39,
  group: "rhythm",
  rules: {
    ...sold(18),
    share: rule(0.5, "share", "Health that a flip takes from the newly weak"),
    most: damageShare(5),
  },
  botHints: () => ({ anchors: "lose" }),
});
