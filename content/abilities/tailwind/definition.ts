import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "tailwind",
  order: 34,
  group: "speed",
  rules: {
    ...sold(18),
    speed: rule(130, "px/s", "Speed after a perfect reload"),
    beats: rule(8, "beats", "How long it lasts"),
  },
});
