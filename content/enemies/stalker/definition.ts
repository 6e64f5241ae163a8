import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** An elite that hunts on foot. */
export default defineEnemy({
  id: "stalker",
  order: 9,
  rank: "elite",
  born: "past",
  rules: tacticsRules({ hp: 11_000, attack: 43, speed: 150, radius: 35, height: 130, restBeats: 1, shards: 10 }),
  tactics: {
    gait: "walk",
    keepAway: 260,
    patterns: [
      { move: "seeker", waves: 2, every: 2 },
      { move: "rain", waves: 4, count: 14, spin: 1 / 28 },
      { move: "lunge", waves: 2, every: 3 },
      { move: "ring" },
    ],
  },
});
