import { connectDelay } from "../time/grading.ts";
import { msToTicks } from "../time/ticks.ts";
import { LEVEL1_SHOTS, type EnemyAct, type Level1Shot } from "../protocol/names.ts";
import type { EnemyView, Flight } from "../protocol/view.ts";
import type { Rules } from "../rules/rules.ts";

/** The shots whose flight is settled as their wind-up starts. An Expedition's are aimed only as they leave. */
export type PlannedShot = Level1Shot | "seed";
const FORESEEN_SHOTS: readonly EnemyAct[] = [...LEVEL1_SHOTS, "seed"];

export const isShotMove = (act: EnemyAct): act is PlannedShot => FORESEEN_SHOTS.includes(act);

/** A seed falls a set distance ahead of its sower, and stays there. */
function seedFlight(enemy: EnemyView, rules: Rules): Flight {
  const { speed, range, radius, height, lingerMs } = rules.enemies.chaser.sowing;
  return {
    x: enemy.x,
    y: enemy.y,
    z: height / 2,
    dirX: enemy.faceX,
    dirY: enemy.faceY,
    climb: 0,
    speed,
    range,
    lingerTicks: msToTicks(lingerMs),
    radius,
    halfHeight: height / 2,
    count: 1,
    launchTick: enemy.actEndTick + connectDelay(rules),
    gapTicks: 0,
    turnCos: 1,
    turnSin: 0,
  };
}

/**
 * The shots that an enemy's wind-up will release. They are made on the beat and leave as the Good window closes, so
 * that even at point-blank range any on-beat dash evades them.
 */
export const enemyFlight = (enemy: EnemyView, move: PlannedShot, rules: Rules): Flight =>
  move === "seed" ? seedFlight(enemy, rules) : level1Flight(enemy, move, rules);

function level1Flight(enemy: EnemyView, move: Level1Shot, rules: Rules): Flight {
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
    lingerTicks: 0,
    radius,
    halfHeight,
    count: move === "bolt" ? 1 : boss[move].shots * (bothWays ? 2 : 1),
    launchTick: enemy.actEndTick + connectDelay(rules),
    gapTicks: bothWays && boss.twoWay.shots === 1 ? 0 : msToTicks(boss.shotGapMs),
    turnCos: bothWays ? -1 : 1,
    turnSin: 0,
  };
}
