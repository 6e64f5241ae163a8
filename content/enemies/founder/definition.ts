import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { CYCLES } from "./cycles.ts";

/** Level 5's boss. He is weak in the Future, where the engines that his level gives him arm the hall. */
export default defineEnemy({
  id: "founder",
  order: 53,
  rank: "boss",
  born: "past",
  stages: CYCLES.length,
  rules: {
    hp: rule(8100, "HP", "Health over its three stages, for one hero"),
    attack: rule(56, "attack", "Base attack"),
    speed: rule(130, "px/s", "Speed", { min: 0, max: 1000 }),
    radius: rule(60, "px", "Half the body's width", { min: 1, max: 120 }),
    height: rule(252, "px", "The body's height", { min: 1 }),
    knockback: rule(70, "px", "How far an interrupt throws a hero"),
  },
  attacks: [...new Set(CYCLES.flat().flatMap(({ patterns }) => patterns.map(({ move }) => move)))],
  interruptsWith: ["links"],
  bulk: ({ radius }) => radius,
});
