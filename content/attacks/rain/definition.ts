import { defineAttack } from "../../../shared/content/attack.ts";
import { damage, shotRadius, shotRange, shotSpeed } from "../wave-rules.ts";

/** Slow discs, in a fan or all round, for a hero to weave between. */
export default defineAttack({
  id: "rain",
  order: 1,
  type: "shot",
  rules: { damage: damage(0.7), speed: shotSpeed(150), radius: shotRadius(13), range: shotRange(1000) },
});
