import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** It stands in its room from the start, and its Sweeps reach every corner, so it is worth killing first. */
export default defineEnemy({
  id: "dial",
  order: 14,
  rank: "minion",
  born: "future",
  rules: tacticsRules({ hp: 2100, attack: 66, speed: 0, radius: 30, height: 110, restBeats: 8, shards: 5 }),
  tactics: { gait: "stand", keepAway: 0, patterns: [{ move: "sweep", waves: 5, spin: 1 / 28 }] },
});
