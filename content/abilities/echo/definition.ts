import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "echo",
  order: 41,
  group: "rhythm",
  rules: {
    ...sold(28),
    delayBeats: rule(4, "beats", "Time until a Perfect attack repeats", { min: 1 }),
    share: rule(0.45, "×", "Damage of the echo, of the attack's"),
  },
});
