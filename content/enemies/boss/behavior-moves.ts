import { addHitbox } from "../../../server/sim/combat/enemy-attacks.ts";
import { face, setState, windUp, withinGround } from "../../../server/sim/enemies/actions.ts";
import { bossBlow } from "../../../server/sim/enemies/bosses.ts";
import { retreatPoint, travelTo } from "../../../server/sim/enemies/free-movement.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import type { Enemy } from "../../../server/sim/state/world.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { BossRange } from "./behavior-tree.ts";
import definition, { type BossBlow } from "./definition.ts";

// What the boss's body can do. behavior.ts decides when.

export type Special = "thrust" | "twoWay";

/** How many combos and barrages it has made. Each kind goes round its own moves. */
export interface MoveCounts {
  combos: number;
  barrages: number;
}

type Boss = Enemy<MoveCounts>;

const COMBO = ["combo1", "combo2", "combo3"] as const;
const BARRAGES = ["stream", "wave"] as const;
/** The height of a hop, in px. */
const HOP = 70;
/** It fights up close from this share of its near range. */
const CLOSE = 0.75;

export function rangeTo({ rules }: Run, boss: Boss, target: Point): BossRange {
  const { nearRange, farRange } = definition.rulesIn(rules);
  const distance = distanceBetween(boss, target);
  return distance <= nearRange ? "near" : distance <= farRange ? "mid" : "far";
}

function strike(run: Run, boss: Boss, move: BossBlow, beats: number, target: Point): void {
  const rules = definition.rulesIn(run.rules);
  const { reach, height } = rules[move];
  windUp(run, boss, move, beats, target);
  const shape = move === "combo3" ? "ring" : "box";
  addHitbox(run, boss, bossBlow(run, boss, move), { shape, reach, height, halfWidth: rules.blowHalfWidth });
}

/** The point on the boss's side of the target that is `distance` from it. */
function pointShortOf(run: Run, boss: Boss, target: Point, distance: number): Point {
  face(boss, target);
  return withinGround(run, boss, target.x - boss.faceX * distance, target.y - boss.faceY * distance);
}

const closeTo = (run: Run, boss: Boss, target: Point): Point =>
  pointShortOf(run, boss, target, definition.rulesIn(run.rules).nearRange * CLOSE);

/** A quick move that is over before the next beat. Returns the tick of arrival. */
function dart(run: Run, boss: Boss, to: Point, hop: number): number {
  const { tick } = run.world;
  return travelTo(run, boss, to, run.tempo.tickAfter(tick, 1) - 1 - Math.max(tick, boss.rootedTick), hop);
}

function dartAway(run: Run, boss: Boss, from: Point, distance: number): number {
  const { point, isPastHero } = retreatPoint(run, boss, from, distance);
  return dart(run, boss, point, isPastHero ? 2 * HOP : HOP);
}

export function windUpSpecial(run: Run, boss: Boss, special: Special, beats: number, target: Point): void {
  if (special === "thrust") strike(run, boss, special, beats, target);
  else windUp(run, boss, special, beats, target);
}

/** Hops, within the beat, to the range that a special is made for. */
export function hopForSpecial(run: Run, boss: Boss, special: Special, target: Point): void {
  const { nearRange, farRange } = definition.rulesIn(run.rules);
  const wanted = special === "thrust" ? (nearRange + farRange) / 2 : nearRange * CLOSE;
  const shortBy = wanted - distanceBetween(boss, target);
  dart(
    run,
    boss,
    shortBy > 0 ? retreatPoint(run, boss, target, shortBy).point : pointShortOf(run, boss, target, wanted),
    HOP,
  );
}

export function retreat(run: Run, boss: Boss, from: Point): void {
  setState(run, boss, "retreat", dartAway(run, boss, from, definition.rulesIn(run.rules).retreat.distance));
}

/** The choices that need no announcement. */
export const PLAIN_MOVES = {
  combo(run, boss, target) {
    strike(run, boss, COMBO[boss.memory.combos++ % COMBO.length] ?? "combo1", 1, target);
  },
  barrage(run, boss, target) {
    windUp(run, boss, BARRAGES[boss.memory.barrages++ % BARRAGES.length] ?? "stream", 1, target);
  },
  dash(run, boss, target) {
    setState(run, boss, "dash", dart(run, boss, closeTo(run, boss, target), 0));
  },
  advance(run, boss, target) {
    const point = closeTo(run, boss, target);
    travelTo(
      run,
      boss,
      point,
      (distanceBetween(boss, point) * TICKS_PER_SECOND) / definition.rulesIn(run.rules).speed,
      0,
    );
  },
  /** It skips to the far end of mid range, from where it can go on shooting. */
  skipAway(run, boss, target) {
    dartAway(run, boss, target, definition.rulesIn(run.rules).farRange - distanceBetween(boss, target));
  },
} satisfies Record<string, (run: Run, boss: Boss, target: Point) => void>;
