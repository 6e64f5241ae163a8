import { defineEnemy, type MoveDefinition } from "../../../shared/content/enemy.ts";
import type { ValuesOf } from "../../../shared/rules/spec.ts";
import { msToTicks } from "../../../shared/time/ticks.ts";
import { BOSS_RULES } from "./rules.ts";

export type BossRules = ValuesOf<typeof BOSS_RULES>;
export type BossBlow = "combo1" | "combo2" | "combo3" | "thrust";
type Barrage = "stream" | "wave" | "twoWay";

const blow = (move: BossBlow): MoveDefinition<BossRules> => ({
  type: "melee",
  damage: (rules) => rules.attack * rules[move].damage,
});

const barrage = (move: Barrage): MoveDefinition<BossRules> => ({
  type: "shot",
  damage: (rules) => rules.attack * rules[move].damage,
  flight(rules) {
    const { speed, height, shots } = rules[move];
    const { shotRadius: radius, shotRange: range } = rules;
    const halfHeight = move === "stream" ? radius : height / 2;
    const isTwoWay = move === "twoWay";
    return {
      shape: isTwoWay ? "bothWays" : "shots",
      speed,
      range,
      radius,
      halfHeight,
      z: height - halfHeight,
      count: isTwoWay ? 2 * shots : shots,
      gapTicks: isTwoWay && shots === 1 ? 0 : msToTicks(rules.shotGapMs),
      turnCos: isTwoWay ? -1 : 1,
    };
  },
});

/** Level 1's boss. It is slow and heavy in the Past, and fast and light in the Future. */
export default defineEnemy({
  id: "boss",
  order: 3,
  rank: "boss",
  isStaggeredBySlam: true,
  canSleep: true,
  rules: BOSS_RULES,
  bulk: ({ bulk }) => bulk,
  moves: {
    combo1: blow("combo1"),
    combo2: blow("combo2"),
    combo3: blow("combo3"),
    thrust: blow("thrust"),
    stream: barrage("stream"),
    wave: barrage("wave"),
    twoWay: barrage("twoWay"),
  },
  ruleOrders: [
    ["enemies.boss.nearRange", "at most", "enemies.boss.farRange", "a hero can be both near and far"],
    ["enemies.boss.special.minGapBeats", "at most", "enemies.boss.special.maxGapBeats", "no gap fits between them"],
  ],
});
