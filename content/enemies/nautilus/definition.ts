import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";

/** A clockwork shell that winds the tempo up for as long as it lives. */
export default defineEnemy({
  id: "nautilus",
  order: 61,
  rank: "minion",
  born: "future",
  rules: {
    hp: rule(900, "HP", "Health, for one hero"),
    attack: rule(20, "attack", "Base attack"),
    speed: rule(120, "px/s", "Speed at which it closes to its range", { min: 0, max: 1000 }),
    radius: rule(32, "px", "Half the body's width", { min: 1 }),
    height: rule(104, "px", "The body's height", { min: 1 }),
    knockback: rule(40, "px", "How far an interrupt throws a hero"),
    range: rule(400, "px", "It attacks a hero this near"),
    shotSpeed: rule(430, "px/s", "Speed of its shots", { min: 50, max: 2400 }),
    windBpm: rule(6, "count", "BPM that each winding adds, in a level whose tempo may change", { max: 60 }),
    mostBpm: rule(140, "count", "The BPM beyond which it does not wind", { min: 60, max: 180 }),
  },
  moves: {
    pearls: {
      type: "shot",
      damage: ({ attack }) => attack * 0.5,
      flight: ({ shotSpeed: speed, range }) => ({
        speed,
        range: range * 1.5,
        radius: 12,
        z: 26,
        count: 2,
        gapTicks: 5,
      }),
    },
    ink: {
      type: "shot",
      damage: ({ attack }) => attack,
      flight: ({ shotSpeed: speed, range }) => ({ speed, range: range * 1.5, radius: 14, z: 85, halfHeight: 85 }),
    },
  },
});
