import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** A boiler that spits a little Rain in the Past, and has become a gun by the Future. It suits a breakable. */
export default defineEnemy({
  id: "engine",
  order: 52,
  rank: "minion",
  born: "future",
  rules: tacticsRules({ hp: 700, attack: 34, speed: 0, radius: 35, height: 130, restBeats: 4, shards: 4 }),
  tactics: {
    gait: "stand",
    keepAway: 0,
    patterns: [
      { era: "past", move: "rain", count: 3, arc: 0.12 },
      { era: "future", move: "volley", waves: 2, every: 2 },
    ],
  },
});
