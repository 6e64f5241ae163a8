import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** An elite that fills the floor with Stars, and then drives a hero into them. */
export default defineEnemy({
  id: "astronomer",
  order: 16,
  rank: "elite",
  born: "future",
  rules: tacticsRules({ hp: 38_000, attack: 71, speed: 150, radius: 35, height: 165, restBeats: 1, shards: 12 }),
  tactics: {
    gait: "walk",
    keepAway: 300,
    patterns: [
      { move: "stars", waves: 3, count: 7, arc: 0.3 },
      { move: "lunge", waves: 2, every: 3 },
      { move: "comet", waves: 2, every: 2, count: 3, arc: 0.14 },
      { move: "seeker", waves: 2, every: 2 },
    ],
  },
});
