import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { radius, sold } from "../ability-rules.ts";

export default defineAbility({
  id: "stasis",
  order: 40,
  group: "rhythm",
  dimension: "survival",
  rules: { ...sold(14), beats: rule(4, "beats", "How long enemies stand frozen"), radius: radius(640) },
  botHints: () => ({ anchors: "hold" }),
});
