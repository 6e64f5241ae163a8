import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** It circles its target above a strike's reach, and fires Volleys. */
export default defineEnemy({
  id: "flyer",
  order: 6,
  rank: "minion",
  born: "future",
  comesInNumbers: true,
  rules: {
    ...tacticsRules({ hp: 260, attack: 38, speed: 240, radius: 18, height: 44, restBeats: 4, shards: 3 }),
    altitude: rule(140, "px", "How high it flies. Above a strike's reach, only a jump, a Slam or a shot gets to it"),
  },
  tactics: { gait: "fly", keepAway: 330, patterns: [{ move: "volley", waves: 2 }] },
});
