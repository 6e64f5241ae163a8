import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "bloodBlossoms",
  order: 6,
  group: "dimensionLinks",
  rules: {
    ...link("speed", "survival", 26),
    everyBeats: rule(4, "beats", "Time between flowers", { min: 1 }),
    lastBeats: rule(6, "beats", "How long a flower lasts", { min: 1 }),
    heal: rule(0.11, "share", "HP that a flower heals, of max HP"),
    distance: rule(520, "px", "The furthest from the hero that one appears"),
  },
});
