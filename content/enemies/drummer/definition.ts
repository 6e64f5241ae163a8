import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { answerRules, CALL_MOVES } from "../../attacks/call-rules.ts";

/** By its strength as a call starts. */
export const RHYTHMS = {
  weak: ["o...o...", "o...x...", "x...o...", "..o...x.", "o.....x.", "x.....o."],
  strong: ["o.x...o.", "o...x.o.", "x.o...x.", "..o.x.o.", "o.x.o...", "x..o..x."],
} as const;

/** The ferry's drummer. It never strikes a blow itself: it drums a bar, and the next bar's attacks repeat it. */
export default defineEnemy({
  id: "drummer",
  order: 30,
  rank: "minion",
  born: "future",
  rules: {
    hp: rule(3000, "HP", "Health, for one hero"),
    attack: rule(30, "attack", "Base attack"),
    speed: rule(110, "px/s", "Walking speed", { max: 1000 }),
    radius: rule(28, "px", "Half the body's width, against shots", { min: 1 }),
    height: rule(104, "px", "The body's height", { min: 1 }),
    knockback: rule(30, "px", "How far a strong attack throws a hero"),
    callRange: rule(1000, "px", "It calls while a hero is this near"),
    keepAway: rule(320, "px", "It walks up to this far from its target"),
    answer: answerRules(4),
  },
  attacks: CALL_MOVES,
});
