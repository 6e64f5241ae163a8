import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** It stalks a hero on foot, fans out Rain, and swipes at one who comes close. */
export default defineEnemy({
  id: "hound",
  order: 5,
  rank: "minion",
  born: "past",
  comesInNumbers: true,
  rules: tacticsRules({ hp: 560, attack: 38, speed: 90, radius: 28, height: 64, restBeats: 4, shards: 3 }),
  tactics: {
    gait: "walk",
    keepAway: 110,
    patterns: [{ move: "rain", count: 5, arc: 0.17 }],
    close: { move: "swipe" },
  },
});
