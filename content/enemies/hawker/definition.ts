import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";

/** A seller of fireworks. It lobs one at a hero's feet, over any gap or roof, to burst on the downbeat. */
export default defineEnemy({
  id: "hawker",
  order: 21,
  rank: "minion",
  born: "future",
  rules: {
    hp: rule(520, "HP", "Health, for one hero"),
    attack: rule(22, "attack", "Base attack"),
    speed: rule(110, "px/s", "Walking speed"),
    radius: rule(24, "px", "Half the body's width, against shots", { min: 1 }),
    height: rule(92, "px", "The body's height", { min: 1 }),
    knockback: rule(30, "px", "How far a strong burst throws a hero"),
    throwRange: rule(440, "px", "It throws at a hero this near"),
    keepAway: rule(200, "px", "It backs away from a hero this near, for a beat after each burst"),
    fuseBeats: rule(2, "beats", "How long a firecracker's place is marked", { min: 1, max: 2 }),
    burstRadius: rule(85, "px", "Radius of the burst"),
  },
  moves: { cracker: { type: "melee", damage: ({ attack }) => attack } },
});
