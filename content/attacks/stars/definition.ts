import { defineAttack } from "../../../shared/content/attack.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damage, shotRadius, shotSpeed } from "../wave-rules.ts";

/** Shots that fly out as far as a hero and then stay, for a hero to keep track of. */
export default defineAttack({
  id: "stars",
  order: 14,
  type: "shot",
  rules: {
    damage: damage(0.8),
    speed: shotSpeed(300),
    radius: shotRadius(14),
    spacing: rule(120, "px", "How much further each wave flies than the one before", { max: 500 }),
    beats: rule(8, "beats", "How long they stay", { min: 1, max: 32 }),
  },
});
