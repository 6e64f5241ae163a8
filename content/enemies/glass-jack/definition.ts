import { defineEnemy } from "../../../shared/content/enemy.ts";
import { jackRules } from "../jack-rules.ts";

/** The twin that was made in the Future. It spins low on the bar's last beat. */
export default defineEnemy({
  id: "glassJack",
  order: 41,
  rank: "minion",
  born: "future",
  flies: true,
  rules: jackRules({ attack: 24, reach: 170, blowHeight: 40 }),
  moves: { pirouette: { type: "melee", damage: ({ attack }) => attack } },
});
