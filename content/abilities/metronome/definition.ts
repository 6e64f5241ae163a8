import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "metronome",
  order: 38,
  group: "rhythm",
  rules: {
    ...sold(22),
    everyBeats: rule(16, "beats", "Time before Groove can survive another Miss", { min: 1 }),
    bonus: rule(0.3, "×", "Further damage at full Groove"),
  },
  modify(modifiers, { everyBeats, bonus }) {
    modifiers.forgiveBeats = everyBeats;
    modifiers.grooveBonus += bonus;
  },
});
