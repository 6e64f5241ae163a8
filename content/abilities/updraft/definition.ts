import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damageShare, radius, sold } from "../ability-rules.ts";

export default defineAbility({
  id: "updraft",
  order: 35,
  group: "speed",
  rules: {
    ...sold(18),
    airTime: rule(1.4, "×", "Time in the air, of the usual", { min: 1, max: 3 }),
    distance: rule(150, "px", "How far the landing shoves enemies", { max: 600 }),
    damage: damageShare(0.5),
    radius: radius(180),
  },
  modify(modifiers, { airTime }) {
    modifiers.airTime *= airTime;
  },
  botHints: ({ radius }) => ({ landingRadius: radius }),
});
