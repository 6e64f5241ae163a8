import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "bloodlust",
  order: 3,
  group: "dimensionLinks",
  rules: {
    ...link("attack", "speed", 26),
    speed: rule(3, "px/s", "Speed for each stack"),
    stacks: rule(40, "count", "The most stacks"),
    fadeBeats: rule(2, "beats", "Time to lose one stack", { min: 1 }),
  },
});
