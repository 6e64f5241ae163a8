import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "splitShot",
  order: 18,
  group: "attack",
  rules: {
    ...sold(30),
    share: rule(0.3, "×", "Damage of each side shot, of the burst's"),
    turn: rule(0.045, "share", "Angle of the side shots, of a full turn"),
  },
});
