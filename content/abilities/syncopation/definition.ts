import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "syncopation",
  order: 37,
  group: "rhythm",
  rules: { ...sold(22), power: rule(0.9, "×", "Damage of an attack on a half-beat") },
  modify(modifiers, { power }) {
    // A hero who is graded on half-beats already keeps the better of the two powers.
    modifiers.halfBeatPower = modifiers.gradesHalfBeats ? Math.max(modifiers.halfBeatPower, power) : power;
    modifiers.gradesHalfBeats = true;
  },
});
