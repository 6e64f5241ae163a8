import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "fury",
  order: 5,
  group: "dimensionLinks",
  rules: {
    ...link("survival", "speed", 22),
    perStack: rule(15, "HP", "Damage taken for each stack"),
    speed: rule(7, "px/s", "Speed for each stack"),
    stacks: rule(20, "count", "The most stacks"),
    fadeBeats: rule(4, "beats", "Time to lose one stack", { min: 1 }),
  },
});
