import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";

/** A fish that bites and swims on through its prey, so that the fight changes sides after each bite. */
export default defineEnemy({
  id: "angler",
  order: 60,
  rank: "minion",
  born: "past",
  rules: {
    hp: rule(900, "HP", "Health, for one hero"),
    attack: rule(22, "attack", "Base attack"),
    speed: rule(190, "px/s", "Swimming speed", { min: 0, max: 1000 }),
    radius: rule(34, "px", "Half the body's width", { min: 1 }),
    height: rule(96, "px", "The body's height", { min: 1 }),
    knockback: rule(50, "px", "How far an interrupt throws a hero"),
    alertRange: rule(560, "px", "It swims at a hero this near"),
    biteReach: rule(190, "px", "How far its bite reaches"),
    thrashReach: rule(230, "px", "How far its thrash runs along the ground, both ways"),
  },
  moves: {
    bite: { type: "melee", damage: ({ attack }) => attack },
    thrash: { type: "melee", damage: ({ attack }) => attack * 0.8 },
  },
});
