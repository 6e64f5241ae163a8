import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";

/** Level 1's melee minion. It patrols until a hero comes near, and then chases and swings. */
export default defineEnemy({
  id: "melee",
  order: 1,
  rank: "minion",
  born: "past",
  rules: {
    hp: rule(590, "HP", "Health, for one hero"),
    attack: rule(50, "attack", "Base attack"),
    past: rule(0.5, "×", "Damage coefficient in the Past"),
    future: rule(0.55, "×", "Damage coefficient in the Future"),
    speed: rule(170, "px/s", "Walking speed"),
    radius: rule(24, "px", "Half the body's width, against shots", { min: 1 }),
    height: rule(96, "px", "The body's height", { min: 1 }),
    knockback: rule(36, "px", "How far a strong blow throws a hero"),
    alertRange: rule(360, "px", "A hero this near starts the chase"),
    giveUp: rule(1.25, "×", "It gives up beyond this many alert ranges", { min: 1 }),
    attackRange: rule(120, "px", "It winds up when its target is this near, inclusive"),
    stopDistance: rule(120, "px", "The chase stops this far from its target"),
    hitbox: rule(140, "px", "How far forward a blow reaches"),
    hitboxHalfWidth: rule(50, "px", "How far to each side a blow reaches"),
    patrolRadius: rule(110, "px", "How far it patrols to each side of its anchor"),
    patrolSpeed: rule(0.45, "×", "Patrol speed, of its walking speed"),
    blowsInARow: rule(4, "count", "Blows before a breather", { min: 1 }),
    breatherBeats: rule(2, "beats", "Length of the breather", { min: 1 }),
  },
  moves: { swing: { type: "melee", damage: (rules, phase) => rules.attack * rules[phase] } },
  botHints: { isKited: true },
});
