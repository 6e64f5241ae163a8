import { connectDelay } from "../beat/grading.ts";
import { msToTicks } from "../beat/time.ts";
import { SHOT_MOVES, type EnemyAct, type ShotMove } from "../protocol/names.ts";
import type { EnemyView, Flight } from "../protocol/view.ts";
import type { Rules } from "../rules/rules.ts";

export const isShotMove = (act: EnemyAct): act is ShotMove => (SHOT_MOVES as readonly EnemyAct[]).includes(act);

/**
 * The shots that an enemy's wind-up will release. They are made on the beat and leave as the Good window closes, so
 * that even at point-blank range any on-beat dash evades them.
 */
export function enemyFlight(enemy: EnemyView, move: ShotMove, rules: Rules): Flight {
  const { boss, ranged } = rules.enemies;
  const { speed, height } = move === "bolt" ? ranged.bolt : boss[move];
  const radius = move === "bolt" ? ranged.bolt.radius : boss.shotRadius;
  const halfHeight = move === "bolt" || move === "stream" ? radius : height / 2;
  const bothWays = move === "twoWay";
  return {
    x: enemy.x,
    y: enemy.y,
    z: height - halfHeight,
    dirX: enemy.faceX,
    dirY: enemy.faceY,
    climb: 0,
    speed,
    range: move === "bolt" ? ranged.bolt.range : boss.shotRange,
    radius,
    halfHeight,
    count: move === "bolt" ? 1 : boss[move].shots * (bothWays ? 2 : 1),
    launchTick: enemy.actEndTick + connectDelay(rules),
    gapTicks: bothWays && boss.twoWay.shots === 1 ? 0 : msToTicks(boss.shotGapMs),
    turnCos: bothWays ? -1 : 1,
    turnSin: 0,
  };
}
