import { defineEnemy } from "../../../shared/content/enemy.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** It plods after a hero, lobs Slag from its shovel, and swings that at one who comes close. */
export default defineEnemy({
  id: "stoker",
  order: 50,
  rank: "minion",
  born: "past",
  rules: tacticsRules({ hp: 620, attack: 26, speed: 120, radius: 28, height: 96, restBeats: 4, shards: 3 }),
  tactics: { gait: "walk", keepAway: 150, patterns: [{ move: "slag", waves: 2, every: 2 }], close: { move: "swipe" } },
});
