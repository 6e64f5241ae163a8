import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** An elite that keeps its distance. */
export default defineEnemy({
  id: "herald",
  order: 10,
  rank: "elite",
  born: "future",
  rules: tacticsRules({ hp: 11_000, attack: 46, speed: 150, radius: 35, height: 160, restBeats: 1, shards: 10 }),
  tactics: {
    gait: "walk",
    keepAway: 300,
    patterns: [
      { move: "seeker", waves: 2, every: 2 },
      { move: "volley", waves: 3 },
      { move: "lunge", waves: 3, every: 3 },
      { move: "beam", count: 3, arc: 0.3 },
    ],
  },
});
