import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { CYCLES } from "./cycles.ts";

/** The boss of the Expedition's first chapter. It plays its stage's cycle of attacks over and over, and nothing that a hero does shifts it. */
export default defineEnemy({
  id: "warden",
  order: 11,
  rank: "boss",
  stages: CYCLES.length,
  cycles: CYCLES,
  rules: {
    hp: rule(58_000, "HP", "Health over its three stages, for one hero"),
    attack: rule(23, "attack", "Base attack"),
    lastStageAttack: rule(2.2, "×", "Its attack in its last stage, of its base attack", { max: 5 }),
    speed: rule(110, "px/s", "Speed", { min: 0, max: 1000 }),
    radius: rule(60, "px", "Half the body's width", { min: 1, max: 120 }),
    height: rule(252, "px", "The body's height", { min: 1 }),
    knockback: rule(90, "px", "How far its Lunge throws a hero"),
    shards: rule(24, "count", "Shards that it drops", { max: 50 }),
  },
  attacks: ["rain", "volley", "seeker", "lunge", "ring", "beam"],
  interruptsWith: ["lunge"],
  bulk: ({ radius }) => radius,
});
