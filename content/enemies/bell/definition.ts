import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** It stands in its room from the start, and tolls a Ring. */
export default defineEnemy({
  id: "bell",
  order: 8,
  rank: "minion",
  born: "past",
  rules: tacticsRules({ hp: 600, attack: 40, speed: 0, radius: 30, height: 130, restBeats: 10, shards: 4 }),
  tactics: { gait: "stand", keepAway: 0, patterns: [{ move: "ring" }] },
});
