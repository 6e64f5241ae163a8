import { defineEnemy } from "../../../shared/content/enemy.ts";
import { jackRules } from "../jack-rules.ts";

/** The twin that was cast in the Past. It brings its hammer down on the bar's first beat. */
export default defineEnemy({
  id: "bronzeJack",
  order: 40,
  rank: "minion",
  born: "past",
  flies: true,
  rules: jackRules({ attack: 30, reach: 170, blowHeight: 240 }),
  moves: { hammerFall: { type: "melee", damage: ({ attack }) => attack } },
});
