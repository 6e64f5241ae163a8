import { defineEnemy } from "../../../shared/content/enemy.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { tacticsRules } from "../enemy-rules.ts";

/** It hovers within a strike's reach, and pins its target with Eclipses from behind any cover. */
export default defineEnemy({
  id: "moth",
  order: 13,
  rank: "minion",
  born: "future",
  comesInNumbers: true,
  rules: {
    ...tacticsRules({ hp: 1000, attack: 66, speed: 150, radius: 22, height: 52, restBeats: 6, shards: 4 }),
    altitude: rule(90, "px", "How high it flies. A strike reaches it"),
  },
  tactics: { gait: "fly", keepAway: 280, patterns: [{ move: "eclipse", waves: 2, every: 2 }] },
});
