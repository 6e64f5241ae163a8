import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";

/** A crab that lives in a barrel. It rolls at a hero, but on a current only the way that the ground carries it. */
export default defineEnemy({
  id: "cask",
  order: 31,
  rank: "minion",
  born: "past",
  rules: {
    hp: rule(1100, "HP", "Health, for one hero"),
    attack: rule(30, "attack", "Base attack"),
    speed: rule(130, "px/s", "Walking speed", { max: 1000 }),
    radius: rule(30, "px", "Half the body's width, against shots", { min: 1 }),
    height: rule(66, "px", "The body's height", { min: 1 }),
    knockback: rule(70, "px", "How far a strong roll throws a hero"),
    keepAway: rule(110, "px", "It walks up to this far from its target"),
    roll: {
      reach: rule(300, "px", "How far it rolls", { max: 2000 }),
      height: rule(44, "px", "How high it reaches: a low one can be jumped"),
      windUpBeats: rule(2, "beats", "How long its way is marked first", { min: 1, max: 4 }),
    },
  },
  moves: { barrelRoll: { type: "melee", damage: ({ attack }) => attack } },
});
