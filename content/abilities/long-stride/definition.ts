import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "longStride",
  order: 32,
  group: "speed",
  rules: {
    ...sold(18),
    speed: rule(110, "px/s", "Speed gained in a long straight run"),
    beats: rule(2, "beats", "Time to gain it all", { min: 1 }),
  },
});
