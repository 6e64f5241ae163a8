import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "safeHarbor",
  order: 28,
  group: "survival",
  rules: { ...sold(16), heal: rule(0.1, "share", "HP that a held anchor heals, of max HP") },
  botHints: () => ({ anchors: "hold" }),
});
