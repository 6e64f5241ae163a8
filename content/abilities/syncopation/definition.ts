import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "syncopation",
  order: 37,
  group: "rhythm",
  rules: { ...sold(22), power: rule(0.9, "×", "Damage of an attack on a half-beat") },
  modify(modifiers, { power }) {
    modifiers.gradesHalfBeats = true;
    modifiers.halfBeatPower *= power;
  },
});
