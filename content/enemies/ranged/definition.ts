import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";

/** Level 1's ranged minion. It shoots from where it stands, and after its entry only ever moves away. */
export default defineEnemy({
  id: "ranged",
  order: 2,
  rank: "minion",
  born: "future",
  rules: {
    hp: rule(590, "HP", "Health, for one hero"),
    attack: rule(25, "attack", "Base attack"),
    past: rule(0.45, "×", "Damage coefficient in the Past"),
    future: rule(0.65, "×", "Damage coefficient in the Future"),
    speed: rule(140, "px/s", "Walking speed"),
    radius: rule(22, "px", "Half the body's width, against shots", { min: 1 }),
    height: rule(100, "px", "The body's height", { min: 1 }),
    knockback: rule(24, "px", "How far a strong shot throws a hero"),
    alertRange: rule(540, "px", "It does nothing while no hero is this near"),
    attackRange: rule(450, "px", "It shoots at a hero this near, and never from off screen"),
    stopDistance: rule(340, "px", "A hero this near ends the entry walk"),
    bolt: {
      speed: rule(460, "px/s", "Speed of its shot", { min: 50, max: 2400 }),
      range: rule(560, "px", "How far its shot flies", { max: 5000 }),
      radius: rule(10, "px", "Half the shot's width"),
      height: rule(44, "px", "Height of the shot's top: a low one can be jumped"),
    },
    retreat: {
      distance: rule(220, "px", "How far it retreats"),
      speed: rule(1.7, "×", "Retreat speed, of its walking speed", { min: 0.1 }),
      cooldownMs: rule(3000, "ms", "Time from one retreat to the next"),
      crowdRange: rule(220, "px", "A hero this near crowds it"),
      crowdMs: rule(1100, "ms", "Being crowded this long starts a retreat"),
      hits: rule(2, "count", "So many hits, while crowded, start a retreat", { min: 1 }),
      hitsWithinMs: rule(1500, "ms", "The time in which those hits must fall"),
    },
    escape: {
      hits: rule(4, "count", "Hits in a row that start an escape", { min: 1 }),
      gapMs: rule(2000, "ms", "The longest gap between hits in a row"),
      blinkMs: rule(400, "ms", "How long it is invulnerable"),
      speed: rule(3.2, "×", "Leap speed, of its walking speed", { min: 0.1 }),
      distance: rule(300, "px", "How far it leaps"),
    },
  },
  moves: {
    bolt: {
      type: "shot",
      damage: (rules, phase) => rules.attack * rules[phase],
      flight: ({ bolt: { speed, range, radius, height } }) => ({ speed, range, radius, z: height - radius }),
    },
  },
});
