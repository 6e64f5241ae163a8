import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** It keeps its distance, backs away from a hero who closes, and slings Comets. */
export default defineEnemy({
  id: "slinger",
  order: 12,
  rank: "minion",
  born: "past",
  comesInNumbers: true,
  rules: tacticsRules({ hp: 1250, attack: 62, speed: 170, radius: 22, height: 84, restBeats: 4, shards: 4 }),
  tactics: { gait: "walk", keepAway: 340, isShy: true, patterns: [{ move: "comet" }] },
});
