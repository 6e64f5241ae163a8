import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "magicAbyss",
  order: 4,
  group: "dimensionLinks",
  rules: {
    ...link("speed", "attack", 26),
    trailBeats: rule(16, "beats", "How long the trail lasts", { min: 1, max: 64 }),
    fieldBeats: rule(6, "beats", "How long a field lasts", { min: 1, max: 64 }),
    pulseBeats: rule(2, "beats", "Time between a field's pulses", { min: 1 }),
    damage: rule(1.4, "×", "Damage of a pulse, of the hero's attack, for each 100 px of the side of an equal square"),
    leastSide: rule(70, "px", "A loop smaller than a square of this side makes no field"),
  },
  botHints: () => ({ runsLoops: true }),
});
