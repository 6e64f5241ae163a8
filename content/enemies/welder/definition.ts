import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** It runs on one wheel, keeps its distance, and welds two Seams through a hero. */
export default defineEnemy({
  id: "welder",
  order: 51,
  rank: "minion",
  born: "future",
  rules: tacticsRules({ hp: 480, attack: 34, speed: 230, radius: 22, height: 100, restBeats: 5, shards: 3 }),
  tactics: { gait: "walk", keepAway: 340, patterns: [{ move: "seam", waves: 2, every: 2 }] },
});
