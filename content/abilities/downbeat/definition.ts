import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "downbeat",
  order: 36,
  group: "rhythm",
  rules: { ...sold(24), damage: rule(1.5, "×", "Damage added on the first beat of a bar") },
  empower({ timing: { judgement }, tempo }, { damage }) {
    const isDownbeat = judgement && judgement.grade !== "miss" && tempo.barAt(judgement.beat).beat === 0;
    return isDownbeat ? 1 + damage : undefined;
  },
});
