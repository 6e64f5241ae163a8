import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** It advances behind Curtains, and stamps out a Ring between them. */
export default defineEnemy({
  id: "comber",
  order: 15,
  rank: "minion",
  born: "past",
  comesInNumbers: true,
  rules: tacticsRules({ hp: 2700, attack: 62, speed: 70, radius: 34, height: 70, restBeats: 4, shards: 5 }),
  tactics: { gait: "walk", keepAway: 240, patterns: [{ move: "curtain", count: 13 }, { move: "ring" }] },
});
