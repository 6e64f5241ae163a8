import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { CYCLES } from "./cycles.ts";

/** The boss of the Expedition's second chapter. It never touches a hero: all six of its attacks take away floor. */
export default defineEnemy({
  id: "orrery",
  order: 17,
  rank: "boss",
  stages: CYCLES.length,
  cycles: CYCLES,
  rules: {
    hp: rule(150_000, "HP", "Health over its three stages, for one hero"),
    attack: rule(111, "attack", "Base attack"),
    lastStageAttack: rule(1.5, "×", "Its attack in its last stage, of its base attack", { max: 5 }),
    speed: rule(80, "px/s", "Speed", { min: 0, max: 1000 }),
    radius: rule(64, "px", "Half the body's width", { min: 1, max: 120 }),
    height: rule(260, "px", "The body's height", { min: 1 }),
    knockback: rule(70, "px", "How far its Sweep throws a hero"),
  },
  attacks: ["comet", "eclipse", "sweep", "curtain", "stars", "ring"],
  interruptsWith: ["sweep"],
  bulk: ({ radius }) => radius,
});
