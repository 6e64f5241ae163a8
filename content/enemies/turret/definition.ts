import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** It stands in its room from the start, and fires Beams. */
export default defineEnemy({
  id: "turret",
  order: 7,
  rank: "minion",
  born: "future",
  rules: tacticsRules({ hp: 600, attack: 40, speed: 0, radius: 30, height: 110, restBeats: 4, shards: 4 }),
  tactics: { gait: "stand", keepAway: 0, patterns: [{ move: "beam" }] },
});
