import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";

/** It flies over a hero, drops on the bar's first beat, and lies dazed where it fell. */
export default defineEnemy({
  id: "belfryBat",
  order: 42,
  rank: "minion",
  born: "future",
  flies: true,
  rules: {
    hp: rule(380, "HP", "Health, for one hero"),
    attack: rule(26, "attack", "Base attack"),
    speed: rule(380, "px/s", "Flying speed", { min: 50, max: 2000 }),
    radius: rule(24, "px", "Half the body's width, against shots", { min: 1 }),
    height: rule(50, "px", "The body's height", { min: 1 }),
    knockback: rule(40, "px", "How far a strong blow throws a hero"),
    altitude: rule(170, "px", "How high it flies"),
    reach: rule(100, "px", "Radius of its drop"),
    dazedBeats: rule(3, "beats", "How long it lies on the floor after a drop", { min: 1 }),
  },
  moves: { plummet: { type: "melee", damage: ({ attack }) => attack } },
});
